/**
 * Solves one seeded random position with one worker and the 122 MB tier, and prints what it cost:
 * `node position.mjs DIST INDEX`. The tier is loaded before the clock starts.
 */

import path from 'node:path';
import { pathToFileURL } from 'node:url';

const OPTIONS = { strategy: 'optimal', maxMemory: 200, workers: 1 };
/** The first depth that needs a stored tier. */
const WARM_DEPTH = 15;

const [dist, index] = process.argv.slice(2);
const load = (entry) => import(pathToFileURL(path.resolve(dist, `lib/${entry}.js`)).href);
const [{ Cube }, { scramble }, { solve }] = await Promise.all(
  ['core', 'scramble', 'solve'].map(load),
);
const idleBytes = process.memoryUsage.rss();
const cube = Cube.solved().apply(await scramble({ seed: 'optimal', index: Number(index) }));

const warm = new AbortController();
await solve(cube, {
  ...OPTIONS,
  signal: warm.signal,
  onProgress: ({ depth }) => depth >= WARM_DEPTH && warm.abort(),
}).catch((error) => {
  if (!warm.signal.aborted) throw error;
});

let peakBytes = 0;
const onProgress = () => (peakBytes = Math.max(peakBytes, process.memoryUsage.rss()));
const start = process.cpuUsage();
const { length, optimal } = await solve(cube, { ...OPTIONS, onProgress });
const { user, system } = process.cpuUsage(start);
if (!optimal) throw new Error('The answer is not proved.');
const megabytes = (peakBytes - idleBytes) / 1e6;
console.log(JSON.stringify({ length, cpuSeconds: (user + system) / 1e6, megabytes }));
