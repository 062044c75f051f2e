/** Cubes from 4x4 up, through `solve()` at default settings. `BIG_CUBES_200=1` adds N = 200. */

import { execFileSync } from 'node:child_process';
import { Cube } from '../../dist/lib/core.js';
import { scramble } from '../../dist/lib/scramble.js';
import { solve } from '../../dist/lib/solve.js';
import { mean, printTable, timed } from '../measure.mjs';

/** Size, cubes to solve, and the targets: moves in the solution's metric, and seconds. */
const SIZES = [
  [4, 10, 48, 1],
  [5, 10, 140, 1],
  [6, 8, 245, 1],
  [7, 8, 300, 1],
  [10, 5, 640, 2],
  [20, 3, 2400, 3],
  [50, 1, 18_000, 6],
  [100, 1, 65_000, 20],
];
const LARGEST = { size: 200, seconds: 180, megabytes: 300 };

/** Their authors' own figures, from other machines. Both count each outer block as one move. */
const PUBLISHED = {
  cs0x7f: { 4: 44.4 },
  dwalton76: { 4: 52, 5: 79, 6: 136, 7: 194, 10: 523 },
};
const CS0X7F_SECONDS = 0.25;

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

async function measure(size, count) {
  const runs = [];
  for (let index = 0; index < count; index++) {
    const cube = await mixedCube(size, index);
    const { result, ms } = await timed(() => solve(cube));
    if (!cube.apply(result.moves).isSolved) throw new Error(`A ${size}x${size} was not solved.`);
    runs.push({ ...result, ms });
  }
  return {
    metric: runs[0].metric,
    length: mean(runs.map(({ length }) => length)),
    outerBlocks: mean(runs.map(({ moves }) => outerBlockLength(moves, size))),
    seconds: mean(runs.map(({ ms }) => ms)) / 1000,
  };
}

async function printSizes() {
  for (const size of [4, 7]) await solve(await mixedCube(size, 1000));
  const rows = [];
  const comparisons = [];
  for (const [size, count, mostMoves, mostSeconds] of SIZES) {
    const { metric, length, outerBlocks, seconds } = await measure(size, count);
    const verdict = length <= mostMoves && seconds <= mostSeconds ? 'met' : 'missed';
    rows.push([size, count, metric, length, mostMoves, seconds, mostSeconds, verdict]);
    comparisons.push([size, outerBlocks, PUBLISHED.cs0x7f[size], PUBLISHED.dwalton76[size]]);
  }
  printTable(
    'Big cubes: mean length and warm time',
    ['N', 'Cubes', 'Metric', 'Moves', 'Target', 'Seconds', 'Target', 'Verdict'],
    rows,
  );
  printTable(
    'Big cubes: the same solutions in outer-block (wide) turns, beside published figures',
    [
      'N',
      'Ours',
      `cs0x7f (outer-block turns, in ${CS0X7F_SECONDS} s)`,
      'dwalton76 (wide turns, large tables)',
    ],
    comparisons,
  );
}

async function printLargest() {
  const { length, seconds } = await measure(LARGEST.size, 1);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  printTable(
    'The largest cube, from a cold start',
    ['N', 'Block turns', 'Seconds', 'Target', 'Peak MB of the process', 'Target'],
    [[LARGEST.size, length, seconds, LARGEST.seconds, megabytes, LARGEST.megabytes]],
  );
}

if (process.argv[2] === 'largest') {
  await printLargest();
} else {
  await printSizes();
  // In a process of its own, so that the peak is this solve's alone.
  if (process.env.BIG_CUBES_200) {
    execFileSync(process.execPath, [import.meta.filename, 'largest'], { stdio: 'inherit' });
  }
}
