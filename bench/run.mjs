/** Runs every suite in `suites/`, or those named: `npm run bench -- two-phase render`. */

import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const SUITES = path.join(import.meta.dirname, 'suites');
const all = readdirSync(SUITES).map((file) => path.basename(file, '.mjs'));
const named = process.argv.slice(2);
const unknown = named.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`No suite is called ${unknown.join(' or ')}. There are: ${all.join(', ')}.`);
  process.exit(1);
}

const run = (script) => execFileSync(process.execPath, [script], { stdio: 'inherit' });

run('scripts/build.mjs');
console.log(`${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.version}`);
// A process each, so that no suite warms or litters another's heap.
for (const name of named.length > 0 ? named : all) run(path.join(SUITES, `${name}.mjs`));
