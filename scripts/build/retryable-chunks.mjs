/**
 * Firefox and older Chromium remember a module that failed to load, and fail it again unasked. A
 * new address gets round that, but not for a file that the module imports by its old one. So in the
 * script-tag build no lazy chunk imports another. Each exports a function that is handed the chunks
 * it needs, and a small loader fetches them all at once, each of which it can ask for again.
 */

import path from 'node:path';

/** Runs in the page, as part of the first chunk. `loaders` has dependencies before dependants. */
function createChunkLoader() {
  const chunks = {};
  let retries = 0;
  const fetchChunk = ([file, load]) =>
    chunks[file] ??
    load().catch(
      () => import(/* webpackIgnore: true */ /* @vite-ignore */ `${file}?retry=${++retries}`),
    );
  return async function importChunks(loaders) {
    const modules = await Promise.all(Object.entries(loaders).map(fetchChunk));
    return Object.keys(loaders)
      .map((file, at) => (chunks[file] ??= modules[at].default(chunks, importChunks)))
      .at(-1);
  };
}

const DYNAMIC_IMPORT = /\bimport\('(\.\/[^']+)'\)/g;

/** Chunks share a folder. */
const specifierOf = (fileName) => `./${path.posix.basename(fileName)}`;

/** A chunk and all that it imports statically, dependencies first. */
function closureOf(chunk, chunks) {
  const imported = chunk.imports.flatMap((fileName) => closureOf(chunks[fileName], chunks));
  return [...new Set([...imported, specifierOf(chunk.fileName)])];
}

/** An export becomes a property, which would not follow a variable that changes. */
function assertConstantExports({ body }) {
  const variables = body
    .filter(({ kind }) => kind === 'let')
    .flatMap(({ declarations }) => declarations.map(({ id }) => id.name));
  const changing = body
    .filter(({ type, source }) => type === 'ExportNamedDeclaration' && !source)
    .flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name))
    .find((name) => variables.includes(name));
  if (changing) throw new Error(`A lazy chunk cannot export the variable ${changing}.`);
}

/** Turns one of Rollup's modules into one whose default export runs it and returns its exports. */
function asFunction(code, program, isLazy) {
  assertConstantExports(program);
  const [imports, statements, exports] = [[], [], []];
  function bind(source, pairs) {
    const list = (joint) => pairs.map((pair) => pair.join(joint));
    if (isLazy(source)) statements.push(`const { ${list(': ')} } = $chunks['${source}'];`);
    else imports.push(`import { ${list(' as ')} } from '${source}';`);
  }
  for (const { type, source, specifiers, start, end } of program.body) {
    if (type === 'ImportDeclaration') {
      const pairs = specifiers.map(({ imported, local }) => [imported.name, local.name]);
      if (pairs.length > 0) bind(source.value, pairs);
    } else if (type === 'ExportNamedDeclaration') {
      for (const { local, exported } of specifiers) {
        const name = source ? `$export_${exported.name}` : local.name;
        if (source) bind(source.value, [[local.name, name]]);
        exports.push(`${exported.name}: ${name}`);
      }
    } else {
      statements.push(code.slice(start, end));
    }
  }
  return `${imports.join('\n')}
    export default ($chunks, $importChunks) => {
      ${statements.join('\n')}
      return { ${exports} };
    };`;
}

export function retryableChunks() {
  return {
    name: 'retryable-chunks',
    renderChunk(code, chunk, _, { chunks }) {
      const all = Object.values(chunks);
      const eager = closureOf(
        all.find(({ isEntry }) => isEntry),
        chunks,
      );
      const isLazy = (specifier) => !eager.includes(specifier);
      const linked = code.replace(DYNAMIC_IMPORT, (_, specifier) => {
        const target = all.find(({ fileName }) => specifierOf(fileName) === specifier);
        const files = closureOf(target, chunks).filter(isLazy);
        return `$importChunks({ ${files.map((file) => `'${file}': () => import('${file}')`)} })`;
      });
      if (isLazy(specifierOf(chunk.fileName))) {
        return asFunction(linked, this.parse(linked), isLazy);
      }
      return linked === code ? null : `const $importChunks = (${createChunkLoader})();\n${linked}`;
    },
  };
}
