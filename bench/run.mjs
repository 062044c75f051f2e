/**
 * Runs every suite in `suites/`, or those named: `npm run bench -- two-phase render`. Any other
 * argument goes to the suite named before it: `npm run bench -- scan photos/`.
 */

import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const SUITES = path.join(import.meta.dirname, 'suites');
const all = readdirSync(SUITES)
  .filter((file) => file.endsWith('.mjs'))
  .map((file) => path.basename(file, '.mjs'));

/** Each is a suite's name, then its arguments. */
const runs = [];
for (const word of process.argv.slice(2)) {
  if (all.includes(word)) runs.push([word]);
  else if (runs.length > 0) runs.at(-1).push(word);
  else {
    console.error(`No suite is called ${word}. There are: ${all.join(', ')}.`);
    process.exit(1);
  }
}

const run = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

run('scripts/build.mjs');
console.log(`${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.version}`);
// A process each, so that no suite warms or litters another's heap.
for (const [name, ...args] of runs.length > 0 ? runs : all.map((name) => [name])) {
  run(path.join(SUITES, `${name}.mjs`), ...args);
}
