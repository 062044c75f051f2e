/** Imports whose value the build makes: a worker's script, compiled WebAssembly, and lists of loaders. */

import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { build } from 'rolldown';
import { BROWSERS } from './browsers.mjs';
import { licenceComments } from './notices.mjs';
import { compileAssemblyScript } from './wasm.mjs';

const SOURCE = path.resolve(import.meta.dirname, '../../src');
const EMBEDDED = /^(.*)\?(worker-source|tableless-worker-source|wasm-base64|workers|random-moves)$/;
/** What each kind of list loads from every subfolder. */
const LISTED = { workers: 'worker.ts?worker-source', 'random-moves': 'random-moves.ts' };

/** Marks an id as no file's, which also keeps it out of source maps. */
const VIRTUAL = '\0';
const PROGRAMS = 'embed:programs';

/** Gives `workers/main.ts` the programs in these files, each under the name of its folder. */
function programsFrom(files) {
  const exportOf = (file) =>
    `export { default as '${path.basename(path.dirname(file))}' } from ${JSON.stringify(file)};`;
  return {
    name: 'programs',
    resolveId: (id) => (id === PROGRAMS ? VIRTUAL + id : null),
    load: (id) => (id === VIRTUAL + PROGRAMS ? files.map(exportOf).join('\n') : null),
  };
}

/**
 * One self-contained script that serves the programs in these files, and the files that it holds.
 * Not by esbuild, which turns a module's constants into variables: hot loops then read them from
 * memory, and really divide by them.
 */
async function bundleWorker(files, main, output) {
  const bundle = await build({
    input: path.join(SOURCE, 'workers', main),
    plugins: [programsFrom(files), embed()],
    transform: { target: BROWSERS },
    optimization: { inlineConst: { mode: 'all', pass: 3 } },
    output: { format: 'iife', strict: true, minify: true, comments: false, ...output },
    checks: { bundlerTimings: false },
    write: false,
  });
  const [{ code, map, modules }] = bundle.output;
  const sources = Object.keys(modules).filter((id) => modules[id].renderedLength > 0);
  return { code, map, sources };
}

/** Emits `worker.js`: every program, for pages that must host the worker themselves. */
export function selfHostedWorker() {
  const files = readdirSync(SOURCE, { recursive: true })
    .filter((file) => path.basename(file) === 'worker.ts')
    .map((file) => path.join(SOURCE, file));
  return {
    name: 'self-hosted-worker',
    async generateBundle({ dir }) {
      const output = { file: path.join(dir, 'worker.js'), sourcemap: true };
      const { code, map, sources } = await bundleWorker(files.sort(), 'main.ts', output);
      // After the code, which leaves the source map true.
      const source = `${code}\n${licenceComments(sources)}`;
      this.emitFile({ type: 'asset', fileName: 'worker.js', source });
      this.emitFile({ type: 'asset', fileName: 'worker.js.map', source: String(map) });
    },
  };
}

const exporting = (value) => `export default ${JSON.stringify(value)};`;

function listLoaders(folder, specifier) {
  const loaders = readdirSync(folder)
    .sort()
    .map((name) => [name, path.join(folder, name, specifier)])
    .filter(([, file]) => existsSync(file.replace(EMBEDDED, '$1')))
    .map(([name, file]) => `'${name}': () => import(${JSON.stringify(file)})`);
  return `export default { ${loaders} };`;
}

/** `meta.embedded` names the files inside a worker's script, for the licence notices. */
async function moduleFor(id) {
  const [, file, kind] = EMBEDDED.exec(id);
  if (kind in LISTED) return { code: listLoaders(file, LISTED[kind]) };
  if (kind === 'wasm-base64') {
    return { code: exporting(Buffer.from(await compileAssemblyScript(file)).toString('base64')) };
  }
  const main = kind === 'worker-source' ? 'main.ts' : 'main-without-tables.ts';
  const { code, sources } = await bundleWorker([file], main);
  return { code: exporting(code), meta: { embedded: sources } };
}

/** For Rollup, and so for Rolldown, Vite and Vitest. */
export function embed() {
  return {
    name: 'embed',
    enforce: 'pre',
    resolveId(id, importer) {
      if (!EMBEDDED.test(id)) return null;
      return VIRTUAL + path.resolve(path.dirname(importer), id.replace(VIRTUAL, ''));
    },
    load: (id) => (EMBEDDED.test(id) ? moduleFor(id.slice(VIRTUAL.length)) : null),
  };
}

export function embedForEsbuild() {
  return {
    name: 'embed',
    setup(bundler) {
      bundler.onResolve({ filter: EMBEDDED }, (request) => ({
        path: path.resolve(request.resolveDir, request.path),
        namespace: 'embed',
      }));
      bundler.onLoad({ filter: /./, namespace: 'embed' }, async (request) => ({
        contents: (await moduleFor(request.path)).code,
        resolveDir: SOURCE,
      }));
    },
  };
}
