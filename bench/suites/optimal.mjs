/**
 * The optimal solver. This takes minutes, so `OPTIMAL_ROWS=medium,superflip` picks among `ROWS`.
 * With another build's `dist` as its argument, it compares the two on seeded random positions.
 * `OPTIMAL_ROWS=chromium` solves all ten deep positions in a browser, and is run only if named.
 */

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Cube } from '../../dist/lib/core.js';
import { solve } from '../../dist/lib/solve.js';
import { launchChrome } from '../../scripts/chrome.mjs';
import { ISOLATED, serveSolver, solveInPage } from '../../test/support/solver-page.mjs';
import { mean, printTable, timed } from '../measure.mjs';

const readCases = (name) => JSON.parse(readFileSync(`test/cases/${name}.json`, 'utf8'));
const DEEP = readCases('deep');
const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
/** It needs 19 moves, so the two-phase solver cannot make it look easy. */
const HARDEST = DEEP[4].scramble;
/** vcube's time for the first four deep positions, with its 488 MB table, on the manual's machine. */
const VCUBE_SECONDS = Number(process.env.VCUBE_SECONDS ?? 121);
/** For each tier, a `maxMemory` that chooses it. */
const MAX_MEMORY = { 122: 200, 486: 600 };
const NO_TABLES = pathToFileURL('bench/').href;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function check({ length, optimal }, expected) {
  if (!optimal || length !== expected) throw new Error(`Got ${length} moves, not ${expected}.`);
}

/** Searches until progress passes a test, and gives the seconds that took. */
async function searchUntil(scramble, options, isReached) {
  const controller = new AbortController();
  const { signal } = controller;
  const onProgress = (progress) => isReached(progress) && controller.abort();
  const cube = Cube.solved().apply(scramble);
  const { ms } = await timed(() =>
    solve(cube, { strategy: 'optimal', signal, onProgress, ...options }).catch((error) => {
      if (!signal.aborted) throw error;
    }),
  );
  return ms / 1000;
}

/** Starts workers that hold the tier, and returns the options that reuse them. */
async function warmUp(tier, workers) {
  const options = { strategy: 'optimal', maxMemory: MAX_MEMORY[tier], workers };
  await searchUntil(HARDEST, options, ({ depth }) => depth >= 15);
  return options;
}

async function solveAll(cases, tier, workers) {
  const options = await warmUp(tier, workers);
  const [start, cpuStart] = [performance.now(), cpuSeconds()];
  const each = [];
  let megabytes = 0;
  const onProgress = () => (megabytes = Math.max(megabytes, process.memoryUsage.rss() / 1e6));
  for (const { scramble, optimal } of cases) {
    const cube = Cube.solved().apply(scramble);
    const { result, ms } = await timed(() => solve(cube, { ...options, onProgress }));
    check(result, optimal);
    each.push(ms / 1000);
  }
  const seconds = (performance.now() - start) / 1000;
  return { seconds, cpu: cpuSeconds() - cpuStart, each, megabytes };
}

async function generate(tier) {
  let start;
  const options = { maxMemory: MAX_MEMORY[tier], workers: 2, tablesUrl: NO_TABLES };
  await searchUntil(HARDEST, options, ({ phase, depth, fraction }) => {
    if (phase !== 'generate' || depth === undefined) return false;
    start ??= performance.now();
    return fraction === 1;
  });
  return (performance.now() - start) / 1000;
}

async function inChromium(cases, options, headers) {
  const [site, browser] = await Promise.all([
    serveSolver({ headers }),
    launchChrome({ protocolTimeout: 0 }),
  ]);
  try {
    const page = await browser.newPage();
    await page.goto(site.origin);
    const results = [];
    for (const { scramble, optimal } of cases) {
      results.push(await solveInPage(page, scramble, options));
      check(results.at(-1), optimal);
    }
    return results;
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

const FIRST_FOUR = DEEP.slice(0, 4);
const seconds = (value) => `${value.toFixed(1)} s`;
const describe = ({ seconds: total, cpu, each }) =>
  `${seconds(total)} (${each.map((one) => one.toFixed(1)).join(', ')}; CPU ${seconds(cpu)})`;
const comparedWithVcube = (run) =>
  `${describe(run)}: ${(run.seconds / VCUBE_SECONDS).toFixed(2)}× vcube`;

/** `measure` runs in a process of its own. `lines` also gets the results of the rows before. */
const ROWS = {
  medium: {
    measure: () => solveAll(FIRST_FOUR, 122, 1),
    lines: (run) => [
      ['122 MB, one worker', comparedWithVcube(run)],
      ['Memory of that whole process', `${run.megabytes.toFixed(0)} MB`],
      ['Of which the solver', `${(run.megabytes - run.idleMegabytes).toFixed(0)} MB`],
    ],
  },
  large: {
    measure: () => solveAll(FIRST_FOUR, 486, 1),
    lines: (run) => [['486 MB, one worker', comparedWithVcube(run)]],
  },
  'two-workers': {
    measure: () => solveAll(FIRST_FOUR, 122, 2),
    lines: (run, { medium }) => {
      const gain = medium ? `: ${(medium.seconds / run.seconds).toFixed(2)}× one worker` : '';
      return [['122 MB, two workers', describe(run) + gain]];
    },
  },
  generate: {
    measure: async () => ({ 122: await generate(122), 486: await generate(486) }),
    lines: (run) =>
      [122, 486].map((tier) => [`Generating ${tier} MB, two workers`, seconds(run[tier])]),
  },
  superflip: {
    measure: async () => ({
      seconds: await searchUntil(SUPERFLIP, await warmUp(122, 1), ({ depth }) => depth >= 15),
    }),
    lines: (run) => [['Superflip to depth 15, 122 MB', seconds(run.seconds)]],
  },
  cases: {
    measure: () => solveAll(readCases('optimal'), 122, 2),
    lines: (run) => [[`All ${run.each.length} proven lengths, 122 MB`, seconds(run.seconds)]],
  },
  'main-thread': {
    measure: async () => (await inChromium(DEEP.slice(1, 2), { maxMemory: 400 }))[0],
    lines: ({ longTasksMs }) => [
      ['Main-thread tasks over 50 ms', longTasksMs.map((ms) => `${ms} ms`).join(', ') || 'none'],
    ],
  },
  chromium: {
    measure: async () => ({
      runs: await inChromium(DEEP, { maxMemory: MAX_MEMORY[486] }, ISOLATED),
    }),
    lines: ({ runs }) =>
      runs.map((run, at) => [
        `Chromium, 486 MB, deep position ${at + 1} (${run.length} moves)`,
        `${seconds(run.seconds)}${run.phases.length > 1 ? ', with the table' : ''}; published: ${DEEP[at].publishedSeconds} s`,
      ]),
  },
};

const run = (...args) => execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 2] });

/** The builds take turns at each position, so that a change in the machine's speed hits both. */
function compareWith(otherDist, count = 20) {
  const builds = ['dist', otherDist];
  for (const dist of builds) run(`${dist}/lib/cli.js`, 'tables', '--out', `${dist}/tables`);
  const script = `${import.meta.dirname}/optimal/position.mjs`;
  const rows = Array.from({ length: count }, (_, index) => {
    const [ours, other] = builds.map((dist) => JSON.parse(run(script, dist, index)));
    check({ ...ours, optimal: true }, other.length);
    return [index, ours.length, ours.cpuSeconds, other.cpuSeconds, ours.megabytes, other.megabytes];
  });
  const means = [1, 2, 3, 4, 5].map((column) => mean(rows.map((row) => row[column])));
  printTable(
    'Optimal solver: random positions, 122 MB, one worker',
    ['Position', 'Moves', 'CPU s', 'Other build', 'Peak MB', 'Other build'],
    [...rows, ['Mean', ...means]],
  );
}

function report() {
  const usual = Object.keys(ROWS).filter((name) => name !== 'chromium');
  const names = process.env.OPTIMAL_ROWS?.split(',') ?? usual;
  const unknown = names.find((name) => !Object.hasOwn(ROWS, name));
  if (unknown) throw new Error(`No row is called ${unknown}. There are: ${Object.keys(ROWS)}.`);
  run('dist/lib/cli.js', 'tables', '--out', 'dist/tables');
  const results = {};
  const lines = names.flatMap((name) => {
    results[name] = JSON.parse(run(import.meta.filename, '--row', name));
    return ROWS[name].lines(results[name], results);
  });
  printTable('Optimal solver', ['', 'Measured'], lines);
}

const [first, second] = process.argv.slice(2);
if (first === '--row') {
  const idleMegabytes = process.memoryUsage.rss() / 1e6;
  console.log(JSON.stringify({ ...(await ROWS[second].measure()), idleMegabytes }));
} else if (first) compareWith(first, second);
else report();
