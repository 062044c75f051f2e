/** Goals beside `cube-solver`, the two methods, and a big cube to a target. Ours include the worker. */

import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { mean, median, printTable, timed } from '../measure.mjs';

const tablesUrl = new URL('../../dist/tables/', import.meta.url).href;
const [WARM_UP, CUBES, METHOD_CUBES, BIG_CUBES, COLD_RUNS] = [100, 300, 100, 12, 3];
const GOALS = [
  { goal: 'cross', peer: 'cross' },
  { goal: 'first-block', peer: 'fb' },
  { goal: 'xcross', peer: 'xcross' },
];

/** Each loads its library, and gives a function from a scramble to an answer's length. */
const LIBRARIES = {
  async ours({ goal }, options) {
    const [{ Cube }, { solve }] = await Promise.all([
      import('../../dist/lib/core.js'),
      import('../../dist/lib/solve.js'),
    ]);
    return async (moves) => (await solve(Cube.solved().apply(moves), { goal, ...options })).length;
  },
  async peer({ peer }) {
    const { solve } = createRequire(import.meta.url)('cube-solver');
    return (moves) => solve(moves, peer).split(' ').filter(Boolean).length;
  },
};

async function scrambles(count, options) {
  const { scramble } = await import('../../dist/lib/scramble.js');
  const drawn = [];
  while (drawn.length < count) {
    drawn.push(await scramble({ seed: 'goals', index: drawn.length, tablesUrl, ...options }));
  }
  return drawn;
}

/** The mean time and result, one input at a time, after the first few. */
async function warm(inputs, work, warmUp = WARM_UP) {
  const runs = [];
  for (const input of inputs) runs.push(await timed(() => work(input)));
  const counted = runs.slice(warmUp);
  const times = counted.map(({ ms }) => ms);
  return {
    ms: mean(times),
    slowest: Math.max(...times),
    first: runs[0].ms,
    length: mean(counted.map(({ result }) => result)),
  };
}

function cold(library, moves) {
  const run = () =>
    Number(execFileSync(process.execPath, [fileURLToPath(import.meta.url), library, moves]));
  return median(Array.from({ length: COLD_RUNS }, run));
}

const ratio = (ours, peer) => `${(ours / peer).toFixed(2)}×`;

async function raceGoals(all) {
  const rows = [];
  for (const each of GOALS) {
    const ours = await warm(all, await LIBRARIES.ours(each));
    const peer = await warm(all, await LIBRARIES.peer(each));
    const times = [ours.ms, peer.ms, ratio(ours.ms, peer.ms)];
    rows.push([`${each.goal}, warm`, ...times, ours.length, peer.length]);
  }
  const [ours, peer] = ['ours', 'peer'].map((library) => cold(library, all[0]));
  rows.push(['xcross, cold', ours, peer, ratio(ours, peer), null, null]);
  const best = await warm(all, await LIBRARIES.ours(GOALS[0], { hold: 'any', count: 10 }));
  rows.push(['cross, any colour, ten answers', best.ms, null, null, best.length, null]);
  const header = ['Goal', 'ms', 'Peer’s ms', 'Ratio', 'Moves', 'Peer’s moves'];
  printTable('Goals', header, rows);
}

async function measureMethods(all) {
  const rows = [];
  for (const strategy of ['cfop', 'roux']) {
    const solveOne = await LIBRARIES.ours({}, { strategy });
    const { length, ms, slowest, first } = await warm(all.slice(0, METHOD_CUBES + 1), solveOne, 1);
    rows.push([strategy, length, ms, slowest, first]);
  }
  printTable('Methods', ['Method', 'Moves', 'ms', 'Slowest', 'Cold'], rows);
}

async function measureTargets() {
  const { Cube } = await import('../../dist/lib/core.js');
  const { solve } = await import('../../dist/lib/solve.js');
  const drawn = await scrambles(BIG_CUBES + 1, { size: 7, length: 400 });
  const cubes = drawn.map((moves) => Cube.solved(7).apply(moves));
  const pairs = cubes.slice(1).map((target, at) => [cubes[at], target]);
  const lengthTo = async (cube, target) => (await solve(cube, { target, tablesUrl })).length;
  const solved = await warm(pairs, ([cube]) => lengthTo(cube), 0);
  const target = await warm(pairs, (pair) => lengthTo(...pair), 0);
  printTable(
    'A 7x7 to a random target',
    ['Moves', 'Moves to solve it', 'Ratio'],
    [[target.length, solved.length, ratio(target.length, solved.length)]],
  );
}

const [library, moves] = process.argv.slice(2);
if (library) {
  // A cold start includes loading the library.
  const { ms } = await timed(async () => (await LIBRARIES[library](GOALS[2]))(moves));
  process.stdout.write(String(ms));
} else {
  const all = await scrambles(WARM_UP + CUBES);
  await raceGoals(all);
  await measureMethods(all);
  await measureTargets();
}
