/** Imports whose value the build makes: a worker's script, and compiled WebAssembly. */

import { readdirSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { compileAssemblyScript } from './wasm.mjs';

const SOURCE = path.resolve(import.meta.dirname, '../../src');
const PROGRAMS = path.join(SOURCE, 'catalog/programs');
const EMBEDDED = /^(.*)\?(worker-source|wasm-base64)$/;

/** One self-contained script that serves the programs in these files. */
async function bundleWorker(files) {
  const imports = files.map((file, at) => `import program${at} from ${JSON.stringify(file)};`);
  const programs = files.map((file, at) => `'${path.basename(file, '.ts')}': program${at}`);
  const contents = `
    import { createJob } from './tables/store.js';
    import { serve } from './worker/serve.js';
    ${imports.join('\n')}
    serve({ ${programs.join(', ')} }, createJob);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: SOURCE },
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
    plugins: [embedForEsbuild()],
  });
  return outputFiles[0].text;
}

/** `dist/worker.js`: every program, for pages that must host the worker themselves. */
export function bundleAllPrograms() {
  return bundleWorker(readdirSync(PROGRAMS).map((name) => path.join(PROGRAMS, name)));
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
