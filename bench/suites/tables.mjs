/**
 * What a first visit waits for in Chromium, with tables on hosts of several speeds. Scripts always
 * come from loopback. `npm run bench -- tables cold` or `hosts` runs one part.
 */

import { readFileSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build } from 'esbuild';
import { scramble } from '../../dist/lib/scramble.js';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { median, printTable } from '../measure.mjs';
import { serveSlowly } from './tables/slow-host.mjs';

const TABLES = 'dist/tables';
const COLD_RUNS = 9;
const HOST_RUNS = 5;
const SPEEDS = { '400 kbit/s': 4e5, '2 Mbit/s': 2e6, '20 Mbit/s': 2e7, Loopback: Infinity };

/** An app's code for each first call. Each is bundled alone, as an app's would be. */
const APPS = {
  'n-cube-scramble': `import { scramble } from 'n-cube/scramble';
    export default (_, options) => scramble(options);`,
  'n-cube-solve': `import { Cube } from 'n-cube/core';
    import { solve } from 'n-cube/solve';
    export default (moves, options) => solve(Cube.solved().apply(moves), options);`,
  'cubing-scramble': `import { randomScrambleForEvent } from 'cubing/scramble';
    export default () => randomScrambleForEvent('333');`,
  'cubing-solve': `import { cube3x3x3 } from 'cubing/puzzles';
    import { experimentalSolve3x3x3IgnoringCenters as solve } from 'cubing/search';
    export default async (moves) => solve((await cube3x3x3.kpuzzle()).defaultPattern().applyAlg(moves));`,
};

const folder = await mkdtemp(path.join(tmpdir(), 'n-cube-bench-'));
const bundling = { bundle: true, minify: true, logLevel: 'error' };
for (const [name, contents] of Object.entries(APPS)) {
  const [stdin, outdir] = [{ contents, resolveDir: process.cwd() }, path.join(folder, name)];
  await build({ ...bundling, stdin, outdir, format: 'esm', splitting: true });
}
await build({
  ...bundling,
  entryPoints: [path.join(import.meta.dirname, 'tables/load-worker.ts')],
  outdir: folder,
});
const site = await serveFolder(folder, {
  intercept: ({ url }, response) =>
    url === '/' && response.setHeader('Content-Type', 'text/html').end('<!doctype html>'),
});
const browser = await launchChrome();

/** Runs a function in a page with nothing cached. */
async function onFirstVisit(run, ...args) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.goto(site.origin);
  // A new page is busy for a moment with the browser's own work.
  await new Promise((resolve) => setTimeout(resolve, 300));
  const result = await page.evaluate(run, ...args);
  await context.close();
  return result;
}

async function timeApp(name, moves, options) {
  const start = performance.now();
  await (await import(`/${name}/stdin.js`)).default(moves, options);
  return performance.now() - start;
}

function timeLoad(request) {
  const worker = new Worker('/load-worker.js');
  worker.postMessage(request);
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
}

/** The median of each. They take turns, so that a change in the machine's speed hits all. */
async function medians(runs, measures) {
  const times = measures.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, measure] of measures.entries()) times[at].push(await measure(run));
  }
  return times.map(median);
}

const hosts = {};
for (const [name, speed] of Object.entries(SPEEDS)) hosts[name] = await serveSlowly(TABLES, speed);

async function cold() {
  const sources = ['No host', '400 kbit/s', '2 Mbit/s', 'Loopback'];
  const rows = [];
  const scrambles = await Promise.all(
    Array.from({ length: COLD_RUNS }, (_, index) => scramble({ seed: 'cold', index })),
  );
  const time = (app, options) => (run) => onFirstVisit(timeApp, app, scrambles[run], options);
  for (const [label, call, options] of [
    ['Scramble', 'scramble'],
    ['First answer', 'solve', { timeMs: 0 }],
    ['Default solve', 'solve'],
  ]) {
    const [peer, ...ours] = await medians(COLD_RUNS, [
      time(`cubing-${call}`),
      ...sources.map((name) =>
        time(`n-cube-${call}`, { ...options, tablesUrl: hosts[name]?.origin }),
      ),
    ]);
    rows.push([label, peer, ...ours.map((ms) => `${ms.toFixed(0)} (${(ms / peer).toFixed(2)}×)`)]);
  }
  printTable('The first 3x3 call, in ms', ['', 'cubing.js', ...sources], rows);
}

function zippedBytes(solver) {
  const { tables } = JSON.parse(readFileSync(path.join(TABLES, 'manifest.json'), 'utf8'));
  const files = tables.filter(({ name }) => name.startsWith(solver)).flatMap(({ files }) => files);
  return files.reduce((total, file) => total + statSync(path.join(TABLES, file)).size, 0);
}

async function anyHost(solvers = ['two-phase', 'three-phase', 'megaminx']) {
  const rows = [];
  for (const solver of solvers) {
    const load = (host, upTo) => () =>
      onFirstVisit(timeLoad, { solver, upTo, tablesUrl: host && `${host.origin}/` });
    const [generated, fetched, ...raced] = await medians(HOST_RUNS, [
      load(),
      load(hosts.Loopback, 'host'),
      ...Object.values(hosts).map((host) => load(host)),
    ]);
    // No download is sooner than its bytes allow, or than one from loopback.
    const cells = Object.values(SPEEDS).map((speed, at) => {
      const sooner = Math.min(generated, Math.max(fetched, (8000 * zippedBytes(solver)) / speed));
      return `${raced[at].toFixed(0)} (${(raced[at] / sooner).toFixed(2)}×)`;
    });
    rows.push([solver, generated, fetched, ...cells]);
  }
  printTable(
    'Loading tables, in ms, and against the sooner of generating and downloading',
    ['', 'Only generated', 'Only from loopback', ...Object.keys(SPEEDS)],
    rows,
  );
}

const [part, ...solvers] = process.argv.slice(2);
try {
  if (part !== 'hosts') await cold();
  if (part !== 'cold') await anyHost(solvers.length > 0 ? solvers : undefined);
} finally {
  await Promise.all([browser, site, ...Object.values(hosts)].map((each) => each.close()));
  await rm(folder, { recursive: true });
}
