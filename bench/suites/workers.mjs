/**
 * How many workers, and how much memory, a flood of tasks takes, and how long a short task then
 * waits. `npm run bench -- workers solves` runs one row.
 */

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Cube } from '../../dist/lib/core.js';
import { scramble } from '../../dist/lib/scramble.js';
import { solve } from '../../dist/lib/solve.js';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveSolver } from '../../test/support/solver-page.mjs';
import { printTable, timed } from '../measure.mjs';

const SAMPLE_MS = 50;
/** 2,000 solves take minutes, and only the start is watched. */
const FLOOD_MS = 20_000;
const PUZZLES = [
  ...[2, 3, 4, 5, 7].map((size) => ({ puzzle: 'cube', size })),
  ...['pyraminx', 'skewb', 'megaminx', 'square1', 'clock'].map((puzzle) => ({ puzzle })),
];

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Runs `work`, and gives the greatest value that `read` had meanwhile. */
async function peakOf(read, work) {
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, read())), SAMPLE_MS);
  await work().finally(() => clearInterval(timer));
  return peak;
}

async function inNode(flood) {
  let [alive, workers, shortMs] = [0, 0, 0];
  process.on('worker', (worker) => {
    workers = Math.max(workers, ++alive);
    worker.on('exit', () => alive--);
  });
  const bytes = await peakOf(process.memoryUsage.rss, async () => {
    const flooding = flood();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    shortMs = (await timed(scramble)).ms;
    await flooding;
  });
  return [workers, bytes / 1e6, shortMs];
}

/** Linux only. */
function residentBytes(pid) {
  return 1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
}

async function showElements(inputs) {
  const { Worker } = globalThis;
  let [alive, most] = [0, 0];
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      most = Math.max(most, ++alive);
    }

    terminate() {
      alive--;
      super.terminate();
    }
  };
  await import('/n-cube.js');
  const solves = inputs.map((properties) => {
    const element = Object.assign(document.createElement('n-cube'), properties, {
      autosolve: true,
    });
    document.body.append(element);
    return new Promise((resolve, reject) => {
      element.addEventListener('cube-solution', resolve);
      element.addEventListener('cube-error', ({ detail }) => reject(new Error(detail.message)));
    });
  });
  await Promise.all(solves);
  return most;
}

async function inChromium() {
  const inputs = await Promise.all(
    times(200, async (index) => {
      const puzzle = PUZZLES[index % PUZZLES.length];
      const moves = await scramble({ ...puzzle, seed: 'workers', index, method: 'random-moves' });
      return { ...puzzle, scramble: moves };
    }),
  );
  const [site, browser] = await Promise.all([serveSolver(), launchChrome({ protocolTimeout: 0 })]);
  try {
    const [page] = await browser.pages();
    await page.goto(site.origin);
    const session = await browser.target().createCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const renderers = processInfo.filter(({ type }) => type === 'renderer');
    let workers;
    const bytes = await peakOf(
      () => Math.max(...renderers.map(({ id }) => residentBytes(id))),
      async () => (workers = await page.evaluate(showElements, inputs)),
    );
    return [workers, bytes / 1e6, undefined];
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

async function solve4x4s() {
  const moves = await Promise.all(
    times(2000, (index) => scramble({ size: 4, length: 60, seed: 'workers', index })),
  );
  const solves = moves.map((each) =>
    solve(Cube.solved(4).apply(each), { signal: AbortSignal.timeout(FLOOD_MS) }).catch((error) => {
      if (error.name !== 'AbortError') throw error;
    }),
  );
  await Promise.all(solves);
}

const ROWS = {
  scrambles: [
    '30 4x4 scrambles, in Node',
    () => inNode(() => Promise.all(times(30, () => scramble({ size: 4 })))),
  ],
  solves: ['2,000 4x4 solves, in Node', () => inNode(solve4x4s)],
  elements: ['200 `autosolve` elements of ten puzzles, in Chromium', inChromium],
};

const [first, ...rest] = process.argv.slice(2);
if (first === '--row') console.log(JSON.stringify(await ROWS[rest[0]][1]()));
else {
  const measure = (name) => execFileSync(process.execPath, [import.meta.filename, '--row', name]);
  printTable(
    'Floods of tasks',
    ['At once', 'Most workers', 'Peak MB of the process', 'A first 3x3 scramble meanwhile, ms'],
    (first ? [first, ...rest] : Object.keys(ROWS)).map((name) => [
      ROWS[name][0],
      ...JSON.parse(measure(name)),
    ]),
  );
}
