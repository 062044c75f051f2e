import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { importSource } from './import-source.mjs';

const OUT = 'dist/tables';

async function smallTables() {
  const solvers = existsSync('src/solvers') ? await readdir('src/solvers') : [];
  const files = solvers.map((solver) => `src/solvers/${solver}/tables.ts`).filter(existsSync);
  const modules = await Promise.all(files.map(importSource));
  return [...new Set(modules.flatMap(({ TABLES = [] }) => TABLES))].filter(({ name, hashes }) => {
    if (!hashes?.length) console.error(`Skipped ${name}: pin it with scripts/pin-tables.mjs.`);
    return hashes?.length;
  });
}

/** Writes the solvers' small tables into `dist/tables/`, beside any optimal tiers. */
export async function buildTables() {
  const folder = await importSource('src/tables/folder.ts');
  const context = { signal: new AbortController().signal, report() {}, async checkpoint() {} };
  const specs = await smallTables();
  await mkdir(OUT, { recursive: true });
  for (const spec of specs) {
    if (await folder.hasTable(OUT, spec)) continue;
    const bytes = new Uint8Array(spec.byteLength);
    await spec.generate(bytes, context);
    await folder.writeTable(OUT, spec, bytes);
  }
  await folder.removeStale(OUT, specs);
  await folder.writeManifest(OUT, specs);
}
