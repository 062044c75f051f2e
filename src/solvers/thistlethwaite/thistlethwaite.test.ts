import { expect, test } from 'vitest';
import {
  MOVED_CENTRES,
  scrambledCubes,
  SINGLE_TURNS,
  SOLVED,
  wordsOf,
} from '../../../test/support/cubes-3x3.js';
import { depthCounts } from '../../../test/support/depth-counts.js';
import { BUILT_TABLES, testJob } from '../../../test/support/job.js';
import { solve } from '../../api/solve.js';
import { range, sum } from '../../util/numbers.js';
import { pick, seededRandom } from '../../util/random.js';
import { solveTwoPhase } from '../two-phase/index.js';
import { solveThistlethwaite } from './index.js';
import { loadDistances } from './tables.js';

const STAGE_MOVES = [/./, /2|[UDRL]/, /2|[UD]/, /2/];

async function solved(cube) {
  const solution = await solveThistlethwaite(cube, {}, testJob());
  expect(cube.apply(solution.moves).isSolved).toBe(true);
  expect(wordsOf(solution.moves)).toHaveLength(solution.length);
  const strays = solution.stages.map(({ moves }, stage) =>
    wordsOf(moves).filter((move) => !STAGE_MOVES[stage].test(move)),
  );
  expect(strays).toEqual([[], [], [], []]);
  return solution;
}

test('the tables reach every state, within 45 turns in all', async () => {
  const tables = await loadDistances(testJob());
  const counts = tables.map(depthCounts);
  expect(tables.map(({ length }) => length)).toEqual([2048, 1_082_565, 29_400, 663_552]);
  expect(counts.map(sum)).toEqual(tables.map(({ length }) => length));
  expect(counts.map(({ length }) => length - 1)).toEqual([7, 10, 13, 15]);
  expect(counts[3][15]).toBe(144);
});

test('solves scrambled cubes in four stages of ever fewer kinds of turn', async () => {
  for (const cube of scrambledCubes('thistlethwaite', 200)) {
    const { length, optimal } = await solved(cube);
    expect(length).toBeLessThanOrEqual(45);
    expect(optimal).toBe(false);
  }
});

test('is shortest up to five turns deep', async () => {
  const random = seededRandom('shallow');
  const longer = range(120).map((at) => range(2 + (at % 4)).map(() => pick(random, SINGLE_TURNS)));
  for (const moves of ['', ...SINGLE_TURNS, ...longer.map((turns) => turns.join(' '))]) {
    const cube = SOLVED.apply(moves);
    const { length } = await solveTwoPhase(cube, { timeMs: 0 }, testJob());
    expect(await solved(cube)).toMatchObject({ length, optimal: true });
  }
});

test.each(MOVED_CENTRES)('solves %s in a worker', async (moves) => {
  const cube = SOLVED.apply(moves);
  const solution = await solve(cube, { strategy: 'thistlethwaite', tablesUrl: BUILT_TABLES });
  expect(solution.strategy).toBe('thistlethwaite');
  expect(cube.apply(solution.moves).isSolved).toBe(true);
});
