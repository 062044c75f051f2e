/** Builds `dist/`, or only the parts named: `node scripts/build.mjs library tables`. */

import { rm } from 'node:fs/promises';
import { rollup } from 'rollup';
import { library, scriptTag } from '../rollup.config.mjs';
import { buildDeclarations } from './build/declarations.mjs';
import { buildManifest } from './build/manifest.mjs';
import { buildTables } from './build/tables.mjs';

async function bundle(config, staleFolder) {
  await rm(staleFolder, { recursive: true, force: true });
  const build = await rollup(config);
  await build.write(config.output);
  await build.close();
}

const PARTS = {
  library: () => bundle(library, 'dist/lib'),
  'script-tag': () => bundle(scriptTag, 'dist/chunks'),
  types: buildDeclarations,
  manifest: buildManifest,
  tables: buildTables,
};

async function buildInSequence(parts) {
  for (const part of parts) {
    const start = performance.now();
    await PARTS[part]();
    console.error(`Built ${part} in ${((performance.now() - start) / 1000).toFixed(1)} s`);
  }
}

const named = process.argv.slice(2);
const unknown = named.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(`There is no part “${unknown}”. Use any of: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
const parts = named.length > 0 ? named : Object.keys(PARTS);
// `tsc` is a separate process, so it runs in parallel with the other parts.
const isCompiled = (part) => part === 'types';
await Promise.all([
  buildInSequence(parts.filter(isCompiled)),
  buildInSequence(parts.filter((part) => !isCompiled(part))),
]);
