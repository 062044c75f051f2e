/**
 * Lets the script-tag build retry a chunk that failed to load.
 *
 * Firefox and older Chromium cache a module's failure by its address. A query string gets round
 * that for the module itself, but not for the files that it imports. So no lazy chunk imports
 * another here. A dynamic import fetches the chunk and its lazy dependencies in parallel, and each
 * is wrapped in a function that finds its dependencies in a registry:
 *
 *     import('./b.js')               $import(() => import('./a.js'), () => import('./b.js'))
 *
 *     import { x } from './a.js';    export default ($chunks, $import) => $chunks['b.js'] ??= (() => {
 *     export const y = x + 1;          const { x } = $chunks['a.js'];
 *                                      return { y: x + 1 };
 *                                    })();
 */

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { editCode, findNodes } from './syntax-tree.mjs';

const IMPORTER = readFileSync(new URL('chunk-importer.mjs', import.meta.url), 'utf8');

/** The addresses that the importer can read from a loader. */
const RETRYABLE = /^[\w-]+\.js$/;
const HASH_PLACEHOLDER = /!~\{[\w$]+\}~/;

const baseName = (fileName) => path.posix.basename(fileName);

/** A chunk and all that it imports statically, dependencies first. */
function closureOf(chunk, chunks, importers = []) {
  if (importers.includes(chunk)) throw new Error(`${chunk.fileName} is in an import cycle.`);
  const imported = chunk.imports.flatMap((fileName) =>
    closureOf(chunks[fileName], chunks, [...importers, chunk]),
  );
  return [...new Set([...imported, baseName(chunk.fileName)])];
}

/** Throws at a module whose meaning would change inside a function. */
function assertWrappable({ body }, fileName) {
  const refuse = (problem) => {
    throw new Error(`${fileName} is a lazy chunk, so it cannot ${problem}.`);
  };
  // An export becomes a property, which is not a live binding.
  const variables = body
    .filter(({ kind }) => kind === 'let')
    .flatMap(({ declarations }) => declarations.map(({ id }) => id.name));
  for (const { type, source, declaration, specifiers = [] } of body) {
    if (!/^(Import|Export)/.test(type)) continue;
    const isNamed = specifiers.every(({ type }) => /^(Import|Export)Specifier$/.test(type));
    if (declaration || type === 'ExportAllDeclaration' || !isNamed) {
      refuse('import or export other than by a list of names');
    }
    for (const { local } of source ? [] : specifiers) {
      if (variables.includes(local.name)) refuse(`export the variable ${local.name}`);
    }
  }
}

/** Rewrites a module as one whose default export runs it, once, and returns its exports. */
function wrapInFunction(text, program, file, isLazy) {
  const [imports, bindings, exports] = [[], [], []];
  function bind({ value: specifier }, pairs) {
    const list = (joint) => pairs.map((pair) => pair.join(joint));
    const from = baseName(specifier);
    if (isLazy(from)) bindings.push(`const { ${list(': ')} } = $chunks['${from}'];`);
    else imports.push(`import { ${list(' as ')} } from '${specifier}';`);
  }
  for (const { type, source, specifiers, start, end } of program.body) {
    if (type === 'ImportDeclaration') {
      const pairs = specifiers.map(({ imported, local }) => [imported.name, local.name]);
      if (pairs.length > 0) bind(source, pairs);
    } else if (type === 'ExportNamedDeclaration') {
      for (const { local, exported } of specifiers) {
        const name = source ? `$export_${exported.name}` : local.name;
        if (source) bind(source, [[local.name, name]]);
        exports.push(`${exported.name}: ${name}`);
      }
    }
    if (/^(Import|Export)/.test(type)) text.remove(start, end);
  }
  // A top-level `await` is a syntax error in here, so the minifier fails the build on it.
  text.prepend(`${imports.join('\n')}
    export default ($chunks, $import) => $chunks['${file}'] ??= (() => {
      ${bindings.join('\n')}`);
  text.append(`\nreturn { ${exports} }; })();`);
}

export function retryableChunks() {
  return {
    name: 'retryable-chunks',
    renderChunk(code, chunk, _, { chunks }) {
      const all = Object.values(chunks);
      const entry = all.find(({ isEntry }) => isEntry);
      const eager = closureOf(entry, chunks);
      const isLazy = (file) => !eager.includes(file);

      const program = this.parse(code);
      const calls = findNodes(program, 'ImportExpression').flatMap((node) => {
        const file = baseName(String(node.source.value));
        const target = all.find(({ fileName }) => baseName(fileName) === file);
        if (!target) this.error(`${code.slice(node.start, node.end)} does not name a chunk.`);
        // An eager chunk has loaded already, so its import cannot fail.
        if (!isLazy(file)) return [];
        const loaders = closureOf(target, chunks)
          .filter(isLazy)
          .map((each) => `() => import('./${each}')`);
        return [[node, `$import(${loaders})`]];
      });
      const link = (text) => {
        for (const [{ start, end }, call] of calls) text.update(start, end, call);
        return text;
      };

      const file = baseName(chunk.fileName);
      if (!isLazy(file)) {
        if (calls.length === 0) return null;
        // A second eager chunk with dynamic imports would get a registry of its own.
        const others = eager.filter((name) => name !== file && name !== baseName(entry.fileName));
        if (others.length > 0) this.error(`Only one chunk may load with the entry, not ${others}.`);
        const importer = `const $import = (${IMPORTER.replace('export ', '')})();\n`;
        return editCode(code, (text) => link(text).prepend(importer));
      }
      if (!RETRYABLE.test(file.replace(HASH_PLACEHOLDER, ''))) {
        this.error(`${file} could not be retried: its name must match ${RETRYABLE}.`);
      }
      assertWrappable(program, file);
      return editCode(code, (text) => wrapInFunction(link(text), program, file, isLazy));
    },
  };
}
