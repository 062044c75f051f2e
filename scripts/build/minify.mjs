/** Rollup plugins that make the script-tag build small. None changes what it does. */

import { transformSync } from 'esbuild';
import { minify as terser } from 'terser';
import { minifySync as oxc } from 'vite';
import { findNodes, replaceNodes } from './syntax-tree.mjs';

function minifiedParts({ tag, quasi: { quasis, expressions } }) {
  const texts = quasis.map((part) => [part, part.value.raw]);
  // Line breaks stay, since white space between inline elements is significant.
  if (tag.name === 'html') return texts.map(([part, text]) => [part, text.replace(/\n +/g, '\n')]);
  // An expression or an escape would leave text that is not CSS.
  if (tag.name !== 'css' || expressions.length > 0 || texts[0][1].includes('\\')) return [];
  const options = { loader: 'css', minifyWhitespace: true, charset: 'utf8' };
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

const LICENCE = /\/\*\*\s+\* @license[^]*?\*\//g;
/** Keeps a consumer's bundler from trying to follow an import whose address is computed. */
const BUNDLER_HINTS = '/* webpackIgnore: true */ /* @vite-ignore */';
const TERSER_OPTIONS = { module: true, ecma: 2020, compress: { passes: 2 } };

const isComputed = ({ source }) => source.type !== 'Literal' && source.expressions?.length !== 0;

/** Terser removes the most code, and Oxc then chooses the names that gzip best. */
export function minifyChunks() {
  return {
    name: 'minify-chunks',
    async renderChunk(source, { fileName }) {
      const compressed = await terser(source, { ...TERSER_OPTIONS, format: { comments: false } });
      const options = { module: true, compress: { target: 'es2022' } };
      const { code, errors } = oxc(fileName, compressed.code, options);
      if (errors.length > 0) this.error(`${fileName} cannot be minified: ${errors[0].message}`);
      const hints = findNodes(this.parse(code), 'ImportExpression')
        .filter(isComputed)
        .map(({ source: { start } }) => [{ start, end: start }, BUNDLER_HINTS]);
      return [...new Set(source.match(LICENCE)), replaceNodes(code, hints)].join('\n');
    },
  };
}
