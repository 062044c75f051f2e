/** Imports whose value the build makes: a worker's script, compiled WebAssembly, and lists of loaders. */

import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { BROWSERS } from './browsers.mjs';
import { licenceComments } from './notices.mjs';
import { compileAssemblyScript } from './wasm.mjs';

const SOURCE = path.resolve(import.meta.dirname, '../../src');
const EMBEDDED = /^(.*)\?(worker-source|tableless-worker-source|wasm-base64|workers|random-moves)$/;
/** What each kind of list loads from every subfolder. */
const LISTED = { workers: 'worker.ts?worker-source', 'random-moves': 'random-moves.ts' };

/** Gives `workers/main.ts` the programs in these files, each under the name of its folder. */
function programsFrom(files) {
  const exportOf = (file) =>
    `export { default as '${path.basename(path.dirname(file))}' } from ${JSON.stringify(file)};`;
  return {
    name: 'programs',
    setup(bundler) {
      bundler.onResolve({ filter: /^embed:programs$/ }, ({ path }) => ({
        path,
        namespace: 'programs',
      }));
      bundler.onLoad({ filter: /./, namespace: 'programs' }, () => ({
        contents: files.map(exportOf).join('\n'),
        resolveDir: SOURCE,
      }));
    },
  };
}

/** One self-contained script that serves the programs in these files, and the files that it holds. */
async function bundleWorker(files, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [path.join(SOURCE, 'workers/main.ts')],
    bundle: true,
    minify: true,
    format: 'iife',
    target: BROWSERS,
    write: false,
    metafile: true,
    legalComments: 'none',
    plugins: [programsFrom(files), embedForEsbuild()],
    ...options,
  });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  const sources = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([file]) => file);
  return { outputFiles, sources };
}

/** Emits `worker.js`: every program, for pages that must host the worker themselves. */
export function selfHostedWorker() {
  const files = readdirSync(SOURCE, { recursive: true })
    .filter((file) => path.basename(file) === 'worker.ts')
    .map((file) => path.join(SOURCE, file));
  return {
    name: 'self-hosted-worker',
    async generateBundle({ dir }) {
      const options = { outfile: path.join(dir, 'worker.js'), sourcemap: true };
      const { outputFiles, sources } = await bundleWorker(files.sort(), options);
      for (const { path: file, text } of outputFiles) {
        // After the code, which leaves the source map true.
        const source = file.endsWith('.js') ? text + licenceComments(sources) : text;
        this.emitFile({ type: 'asset', fileName: path.basename(file), source });
      }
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
  const entryPoints = [path.join(SOURCE, 'workers', main)];
  const { outputFiles, sources } = await bundleWorker([file], { entryPoints });
  return { code: exporting(outputFiles[0].text), meta: { embedded: sources } };
}

/** For Rollup, and so for Vite and Vitest. */
export function embed() {
  const VIRTUAL = '\0';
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
