/** Rollup plugins that make the script-tag build small. None changes what it does. */

import { transformSync } from 'esbuild';
import { minify as terser } from 'terser';
import { minifySync as oxc } from 'vite';
import { BROWSERS } from './browsers.mjs';
import { findNodes, replaceNodes } from './syntax-tree.mjs';

function minifiedParts({ tag, quasi: { quasis, expressions } }) {
  const texts = quasis.map((part) => [part, part.value.raw]);
  // Line breaks stay, since white space between inline elements is significant.
  if (tag.name === 'html') return texts.map(([part, text]) => [part, text.replace(/\n +/g, '\n')]);
  // An expression or an escape would leave text that is not CSS.
  if (tag.name !== 'css' || expressions.length > 0 || texts[0][1].includes('\\')) return [];
  const options = { loader: 'css', minifyWhitespace: true, charset: 'utf8', target: BROWSERS };
  return texts.map(([part, text]) => [part, transformSync(text, options).code.trim()]);
}

/** Removes the indentation of Lit's `html` templates, and the white space of its `css` ones. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (!id.endsWith('.ts') || !/\b(html|css)`/.test(code)) return null;
      const templates = findNodes(this.parse(code), 'TaggedTemplateExpression');
      return replaceNodes(code, templates.flatMap(minifiedParts));
    },
  };
}

/** Keeps a consumer's bundler from trying to follow an import whose address is computed. */
const BUNDLER_HINTS = '/* webpackIgnore: true */ /* @vite-ignore */';
const TERSER_OPTIONS = {
  module: true,
  ecma: 2020,
  compress: { passes: 2 },
  format: { comments: false },
  sourceMap: { asObject: true },
};

const isComputed = ({ source }) => source.type !== 'Literal' && source.expressions?.length !== 0;

/** Oxc chooses the names that gzip best. Terser removes more code, slowly, so it gets the first chunk only. */
export function minifyChunks() {
  return [
    {
      name: 'terser',
      renderChunk(code, { fileName }, _, { chunks }) {
        const { imports } = Object.values(chunks).find(({ isEntry }) => isEntry);
        return imports.includes(fileName) ? terser(code, TERSER_OPTIONS) : null;
      },
    },
    {
      name: 'oxc',
      renderChunk(source, { fileName }) {
        const options = { module: true, compress: { target: 'es2022' }, sourcemap: true };
        const { code, map, errors } = oxc(fileName, source, options);
        if (errors.length > 0) this.error(`${fileName} cannot be minified: ${errors[0].message}`);
        return { code, map };
      },
    },
    {
      name: 'bundler-hints',
      renderChunk(code) {
        const hints = findNodes(this.parse(code), 'ImportExpression')
          .filter(isComputed)
          .map(({ source: { start } }) => [{ start, end: start }, BUNDLER_HINTS]);
        return hints.length > 0 ? replaceNodes(code, hints) : null;
      },
    },
  ];
}
