/** Builds `dist/`, or only the parts named: `node scripts/build.mjs library tables`. */

import { execFileSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { rollup } from 'rollup';
import { library, scriptTag } from '../rollup.config.mjs';
import { buildTables } from './build/tables.mjs';

const remove = (folder) => rm(folder, { recursive: true, force: true });

async function bundle(config, staleFolder) {
  await remove(staleFolder);
  const build = await rollup(config);
  await build.write(config.output);
  await build.close();
}

async function declarations() {
  await remove('dist/types');
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const flags = ['--declaration', '--emitDeclarationOnly', '--outDir', 'dist/types'];
  execFileSync(process.execPath, [tsc, ...flags], { stdio: 'inherit' });
}

const PARTS = {
  library: () => bundle(library, 'dist/lib'),
  'script-tag': () => bundle(scriptTag, 'dist/chunks'),
  types: declarations,
  tables: buildTables,
};

const named = process.argv.slice(2);
for (const part of named.length > 0 ? named : Object.keys(PARTS)) {
  const start = performance.now();
  await PARTS[part]();
  console.error(`Built ${part} in ${((performance.now() - start) / 1000).toFixed(1)} s`);
}
