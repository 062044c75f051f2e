/**
 * Cubes from 4x4 up, through `solve()`. `BIG_CUBES_200=1` adds N = 200. The argument `phased` runs
 * that strategy alone, and any after it choose its rows: `big-cubes phased 5 5-long 7`.
 */

import { execFileSync } from 'node:child_process';
import { Cube } from '../../dist/lib/core.js';
import { scramble } from '../../dist/lib/scramble.js';
import { solve } from '../../dist/lib/solve.js';
import { mean, printTable, timed } from '../measure.mjs';

/** Size, and cubes to solve. */
const SIZES = [
  [4, 10],
  [5, 10],
  [6, 8],
  [7, 8],
  [10, 5],
  [20, 3],
  [50, 1],
  [100, 1],
];
const LARGEST = 200;

const PHASED = [
  { name: '5', size: 5, count: 20 },
  { name: '5-long', size: 5, count: 6, timeMs: 15_000 },
  { name: '6', size: 6, count: 8 },
  { name: '7', size: 7, count: 8 },
  { name: '8', size: 8, count: 4 },
  { name: '9', size: 9, count: 4 },
  { name: '10', size: 10, count: 20 },
];

/** The shortest of any other solver, in outer-block turns. They are not measured in this run. */
const BEST_PEERS = {
  4: '44.4 (cs0x7f)',
  5: '70.2 (cube555)',
  6: '135.6 (dwalton76)',
  7: '181.8 (dwalton76)',
  8: '297 (dwalton76)',
  9: '350.2 (dwalton76)',
  10: '513.6 (dwalton76)',
};

/** The usual scramble leaves a big cube's centres far from random, so this one is much longer. */
async function mixedCube(size, index) {
  const moves = await scramble({ size, seed: 'big-cubes', index, length: 200 * size });
  return Cube.solved(size).apply(moves);
}

const MOVE = /^(?:(\d+)-)?(\d*)([URFDLB])(w?)(2|'|)$/;
const QUARTERS = { '': 1, 2: 2, "'": 3 };

/**
 * The same moves counted in outer blocks. Each one shears the cube at one place, so a run of moves
 * on one axis takes as many as there are places left sheared.
 */
function outerBlockLength(moves, size) {
  let total = 0;
  let axis;
  const shears = new Map();
  const endRun = () => {
    for (const [place, quarters] of shears) {
      if (place > 0 && place < size && quarters % 4 !== 0) total++;
    }
    shears.clear();
  };
  for (const move of moves.split(' ')) {
    const [, from, to, letter, wide, suffix] = MOVE.exec(move);
    const inner = Number(to || (wide ? 2 : 1));
    const outer = wide ? Number(from ?? 1) : inner;
    const face = 'URFDLB'.indexOf(letter);
    if (face % 3 !== axis) endRun();
    axis = face % 3;
    for (const [depth, sign] of [
      [outer - 1, -1],
      [inner, 1],
    ]) {
      const place = face < 3 ? depth : size - depth;
      shears.set(place, (shears.get(place) ?? 0) + sign * QUARTERS[suffix]);
    }
  }
  endRun();
  return total;
}

async function measure(size, count, options = {}) {
  const runs = [];
  for (let index = 0; index < count; index++) {
    const cube = await mixedCube(size, index);
    const start = performance.now();
    let first;
    const onProgress = ({ best }) => {
      if (best) first ??= { length: best.length, ms: performance.now() - start };
    };
    const { result, ms } = await timed(() => solve(cube, { ...options, onProgress }));
    if (!cube.apply(result.moves).isSolved) throw new Error(`A ${size}x${size} was not solved.`);
    runs.push({ ...result, ms, first: first ?? { length: result.length, ms } });
  }
  return {
    metric: runs[0].metric,
    length: mean(runs.map(({ length }) => length)),
    outerBlocks: mean(runs.map(({ moves }) => outerBlockLength(moves, size))),
    seconds: mean(runs.map(({ ms }) => ms)) / 1000,
    firstLength: mean(runs.map(({ first }) => first.length)),
    firstSeconds: mean(runs.map(({ first }) => first.ms)) / 1000,
  };
}

const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;

/** Runs a part of this suite in a process of its own, so that the peak of memory is that part's. */
const runApart = (args, options) =>
  execFileSync(process.execPath, [import.meta.filename, ...args], options);

async function measurePhased(row) {
  const { size, count, timeMs } = PHASED.find(({ name }) => name === row);
  await solve(await mixedCube(size, 1000), { strategy: 'phased', timeMs: 0 });
  const figures = await measure(size, count, { strategy: 'phased', timeMs });
  console.log(JSON.stringify({ ...figures, megabytes: peakMegabytes() }));
}

function printPhased(names) {
  const chosen = PHASED.filter(({ name }) => names.length === 0 || names.includes(name));
  const rows = chosen.map(({ name, size, count, timeMs }) => {
    const { length, seconds, firstLength, firstSeconds, megabytes } = JSON.parse(
      runApart(['phased-row', name]),
    );
    const first = `${firstLength.toFixed(1)} in ${firstSeconds.toFixed(2)} s`;
    const label = timeMs ? `${size}, \`timeMs: ${timeMs}\`` : size;
    return [label, count, length.toFixed(1), seconds, first, megabytes, BEST_PEERS[size]];
  });
  printTable(
    'The phased strategy: mean outer-block turns and warm time',
    ['N', 'Cubes', 'Turns', 'Seconds', 'First answer', 'Peak MB', 'Best peer'],
    rows,
  );
}

async function printSizes() {
  for (const size of [4, 7]) await solve(await mixedCube(size, 1000));
  const rows = [];
  for (const [size, count] of SIZES) {
    const { metric, length, outerBlocks, seconds } = await measure(size, count);
    rows.push([size, count, metric, length, seconds, outerBlocks, BEST_PEERS[size]]);
  }
  printTable(
    'The default strategy: mean length and warm time',
    ['N', 'Cubes', 'Metric', 'Moves', 'Seconds', 'In outer-block turns', 'Best peer'],
    rows,
  );
}

async function printLargest() {
  const { length, seconds } = await measure(LARGEST, 1);
  printTable(
    'The largest cube, from a cold start',
    ['N', 'Block turns', 'Seconds', 'Peak MB of the process'],
    [[LARGEST, length, seconds, peakMegabytes()]],
  );
}

const [part, ...names] = process.argv.slice(2);
if (part === 'largest') {
  await printLargest();
} else if (part === 'phased-row') {
  await measurePhased(names[0]);
} else {
  printPhased(names);
  if (part !== 'phased') await printSizes();
  if (process.env.BIG_CUBES_200) runApart(['largest'], { stdio: 'inherit' });
}
