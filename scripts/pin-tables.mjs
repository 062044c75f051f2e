/** Regenerates a solver's tables and records their hashes: `node scripts/pin-tables.mjs pocket`. */

import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { importSource } from './build/import-source.mjs';

const [solver] = process.argv.slice(2);
const { CHUNK_BYTES } = await importSource('src/core/table.ts');
const { TABLES = [], TIERS = [] } = await importSource(`src/solvers/${solver}/tables.ts`);
const context = { signal: new AbortController().signal, report() {}, async checkpoint() {} };

async function generate(spec) {
  if (TIERS.includes(spec)) {
    const { generateTier } = await importSource('src/solvers/optimal/index.ts');
    const { dispatcher } = await importSource('src/api/dispatch.ts');
    return generateTier(spec, context, dispatcher);
  }
  const bytes = new Uint8Array(spec.byteLength);
  await spec.generate(bytes, context);
  return bytes;
}

const hashes = {};
for (const spec of [...TABLES, ...TIERS]) {
  const bytes = await generate(spec);
  hashes[spec.name] = [];
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    const chunk = bytes.subarray(start, start + CHUNK_BYTES);
    hashes[spec.name].push(createHash('sha256').update(chunk).digest('hex'));
  }
}
await writeFile(`src/solvers/${solver}/hashes.json`, `${JSON.stringify(hashes, null, 2)}\n`);
