/**
 * Lets a server import the script-tag build. Lit's browser build reads two DOM globals as it
 * loads, and its own shim for them is large, so each of those modules gets a local fallback.
 */

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { editCode } from './syntax-tree.mjs';

/** By module: the global that it reads, and its default value. */
const FALLBACKS = {
  'reactive-element.js': 'HTMLElement = class {}',
  'lit-html.js': 'document = { createTreeWalker() {} }',
};

export function importableLit() {
  return {
    name: 'importable-lit',
    transform(code, id) {
      const fallback = FALLBACKS[path.basename(id)];
      if (!fallback) return null;
      const [name] = fallback.split(' ');
      if (!new RegExp(`\\b${name}\\b`).test(code)) this.error(`${id} no longer reads ${name}.`);
      return editCode(code, (text) => text.prepend(`const { ${fallback} } = globalThis;\n`));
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
