/** Imports whose value the build makes: a worker's script, and compiled WebAssembly. */

import { readdirSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { compileAssemblyScript } from './wasm.mjs';

const SOURCE = path.resolve(import.meta.dirname, '../../src');
const EMBEDDED = /^(.*)\?(worker-source|wasm-base64)$/;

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

/** One self-contained script that serves the programs in these files. */
async function bundleWorker(files) {
  const { outputFiles } = await build({
    entryPoints: [path.join(SOURCE, 'workers/main.ts')],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
    plugins: [programsFrom(files), embedForEsbuild()],
  });
  return outputFiles[0].text;
}

/** `dist/worker.js`: every program, for pages that must host the worker themselves. */
export function bundleAllPrograms() {
  const files = readdirSync(SOURCE, { recursive: true })
    .filter((file) => path.basename(file) === 'worker.ts')
    .map((file) => path.join(SOURCE, file));
  return bundleWorker(files.sort());
}

async function moduleFor(id) {
  const [, file, kind] = EMBEDDED.exec(id);
  const value =
    kind === 'worker-source'
      ? await bundleWorker([file])
      : Buffer.from(await compileAssemblyScript(file)).toString('base64');
  return `export default ${JSON.stringify(value)};`;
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
        contents: await moduleFor(request.path),
      }));
    },
  };
}
