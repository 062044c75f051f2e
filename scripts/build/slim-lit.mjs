/** Makes Lit smaller in the script-tag build, and lets a server import it. */

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { editCode } from './syntax-tree.mjs';

/** The element adopts its own styles and has no template, so these modules need next to nothing. */
const STUBS = {
  'css-tag.js': `
    export const unsafeCSS = (cssText) => ({ cssText, toString: () => cssText });
    export const css = (raw, ...values) => unsafeCSS(String.raw({ raw }, ...values));
    export const getCompatibleStyle = (style) => style;
    export function adoptStyles() {}
    export const CSSResult = undefined, supportsAdoptingStyleSheets = true;`,
  // lit-html then loads with the first controller that has a template.
  'lit-element.js': `
    export { ReactiveElement as LitElement } from '@lit/reactive-element';
    export * from '@lit/reactive-element';
    export * from 'lit-html';`,
};

/** Lit's own shim for the DOM is large. */
const [BASE_CLASS, IMPORTABLE_BASE_CLASS] = [
  'extends HTMLElement',
  'extends (globalThis.HTMLElement ?? class {})',
];

export function slimLit() {
  return {
    name: 'slim-lit',
    transform(code, id) {
      const name = path.basename(id);
      if (Object.hasOwn(STUBS, name)) return { code: STUBS[name], map: { mappings: '' } };
      if (name === 'lit-html.js') return { code, map: null, moduleSideEffects: false };
      if (name !== 'reactive-element.js') return null;
      if (!code.includes(BASE_CLASS)) this.error(`${id} no longer has “${BASE_CLASS}”.`);
      return editCode(code, (text) => text.replace(BASE_CLASS, IMPORTABLE_BASE_CLASS));
    },
    /** Fails the build if Lit, or anything else in the entry, needs more of the DOM to load. */
    writeBundle({ dir }, bundle) {
      const { fileName } = Object.values(bundle).find(({ isEntry }) => isEntry);
      const script = `await import(${JSON.stringify(pathToFileURL(path.resolve(dir, fileName)))})`;
      try {
        execFileSync(process.execPath, ['--input-type=module', '-e', script], { stdio: 'pipe' });
      } catch ({ stderr }) {
        // Node quotes the line at fault, which is the whole minified chunk.
        this.error(`Node cannot import ${fileName}. ${/^\w*Error.*/m.exec(stderr)?.[0] ?? ''}`);
      }
    },
  };
}
