/** `solve()` on seeded random states of each puzzle that is not a cube, once its worker is warm. */

import { puzzles } from 'cubing/puzzles';
import { setSearchDebug, solveMegaminx } from 'cubing/search';
import { loadPuzzle } from '../../dist/lib/core.js';
import { scramble } from '../../dist/lib/scramble.js';
import { solve } from '../../dist/lib/solve.js';
import { mean, printTable, timed } from '../measure.mjs';

const MEGAMINX = { id: 'megaminx', count: 10 };
const ROWS = [
  { name: 'Pyraminx', id: 'pyraminx', count: 200 },
  { name: 'Skewb', id: 'skewb', count: 200 },
  { name: 'Clock', id: 'clock', count: 100 },
  { name: 'Square-1', id: 'square1', count: 20 },
  { name: 'Megaminx', ...MEGAMINX },
  { name: 'Megaminx, timeMs 0', ...MEGAMINX, options: { timeMs: 0 } },
];

/** Solves one more scramble than it counts, first, to warm up. */
async function measure({ id, count }, solveAfter) {
  const runs = [];
  for (let index = 0; index <= count; index++) {
    const moves = await scramble({ puzzle: id, method: 'random-state', seed: 'bench', index });
    runs.push(await solveAfter(moves));
  }
  return runs.slice(1);
}

async function ours({ id, options }) {
  const solved = (await loadPuzzle(id)).solved();
  return async (moves) => {
    const position = solved.apply(moves);
    const { result, ms } = await timed(() => solve(position, options));
    if (!position.apply(result.moves).isSolved) throw new Error(`${id} is not solved: ${moves}`);
    return { ...result, ms };
  };
}

async function cubingMegaminx() {
  setSearchDebug({ logPerf: false });
  const solved = (await puzzles.megaminx.kpuzzle()).defaultPattern();
  return async (moves) => {
    const pattern = solved.applyAlg(moves);
    const { result, ms } = await timed(() => solveMegaminx(pattern));
    return { length: [...result.experimentalLeafMoves()].length, metric: 'face', ms };
  };
}

function summary(runs) {
  const [lengths, times] = ['length', 'ms'].map((key) => runs.map((run) => run[key]));
  return [
    runs.length,
    runs[0].metric,
    mean(lengths),
    Math.max(...lengths),
    mean(times),
    Math.max(...times),
  ];
}

const rows = [];
for (const row of ROWS) {
  const runs = await measure(row, await ours(row));
  rows.push([row.name, ...summary(runs)]);
}
rows.push(['Megaminx, cubing', ...summary(await measure(MEGAMINX, await cubingMegaminx()))]);
printTable(
  'Solving the other puzzles',
  ['Puzzle', 'States', 'Metric', 'Mean length', 'Longest', 'Mean ms', 'Slowest ms'],
  rows,
);
// The workers of `cubing` would keep the process alive.
process.exit();
