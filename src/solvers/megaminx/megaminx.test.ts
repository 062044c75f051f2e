import { expect, test } from 'vitest';
import { slowClock } from '../../../test/support/clock.js';
import { solvesInCubing } from '../../../test/support/cubing-model.js';
import { testJob } from '../../../test/support/job.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { simplifyAll } from '../../notation/moves.js';
import { megaminx } from '../../puzzles/megaminx/index.js';
import { randomMoves } from '../../puzzles/megaminx/random-moves.js';
import { writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { range, sum } from '../../util/numbers.js';
import { pick, seededRandom } from '../../util/random.js';
import { solveMegaminx } from './index.js';
import { FACE_ORDER } from './phase-specs.js';

const scrambled = (index) => randomMoves(seededRandom('solver', index), {});
const solveAfter = (moves, limits = { timeMs: 0 }, job = testJob()) =>
  solveMegaminx(megaminx.solved().apply(moves), limits, job);
const faceTurns = (random, length, faces = FACE_ORDER) =>
  range(length)
    .map(() => pick(random, faces) + pick(random, ['', "'", '2', "2'"]))
    .join(' ');

test("its first answers to the WCA's scrambles average under 95 moves, and none can be merged", async () => {
  const lengths = [];
  for (const moves of range(10).map(scrambled)) {
    const solution = await solveAfter(moves);
    expect(megaminx.solved().apply(`${moves} ${solution.moves}`).isSolved).toBe(true);
    expect(solution).toMatchObject({
      strategy: 'stabiliser-chain',
      metric: 'face',
      optimal: false,
    });
    const played = readAlgorithm(megaminx.syntax, solution.moves).moves;
    expect(simplifyAll(megaminx.syntax, played)).toHaveLength(solution.length);
    lengths.push(solution.length);
  }
  expect(sum(lengths) / lengths.length).toBeLessThan(95);
});

test("a scramble and its solution leave cubing's model solved", async () => {
  const wide = readAlgorithm(megaminx.syntax, scrambled(0)).moves;
  const upright = `${writeMoves(wide)} (${writeMoves(megaminx.uprightRotation(wide))})'`;
  for (const moves of [upright, faceTurns(seededRandom('peer'), 200)]) {
    expect(await solvesInCubing('megaminx', moves)).toBe(false);
    expect(await solvesInCubing('megaminx', `${moves} ${(await solveAfter(moves)).moves}`)).toBe(
      true,
    );
  }
});

test('each stage turns no more faces than the last one left', async () => {
  const { stages } = await solveAfter(scrambled(1));
  expect(stages.map(({ name }) => name)).toEqual([
    ...[9, 8, 7, 6, 5, 4, 3, 2].map((faces) => `Down to ${faces} faces`),
    'Last two faces',
  ]);
  stages.slice(1).forEach((_, done) => {
    const rest = stages.slice(done + 1).flatMap(({ moves }) => moves.match(/[A-Z]+/g));
    expect(new Set(rest).size).toBeLessThanOrEqual(9 - done);
  });
});

test.each([
  ['y Fv', 0],
  ['BL2', 1],
  ['R++', 1],
  ["y DR' U2", 2],
  ["R U R' U'", 4],
])('%s takes %i moves, and that is proved', async (moves, length) => {
  expect(await solveAfter(moves)).toMatchObject({ length, optimal: true });
});

test.each(['U R', 'U F R', 'D B', 'U D'])('solves what only %s scrambled', async (faces) => {
  const moves = faceTurns(seededRandom(faces), 60, faces.split(' '));
  const solution = await solveAfter(moves);
  expect(megaminx.solved().apply(`${moves} ${solution.moves}`).isSolved).toBe(true);
});

test('searches past timeMs for maxLength, and reports its best on the way', async () => {
  slowClock();
  const moves = scrambled(2);
  const first = await solveAfter(moves);
  const reports = [];
  const job = testJob({ report: (progress) => reports.push(progress) });
  const better = await solveAfter(moves, { timeMs: 0, maxLength: first.length - 1 }, job);
  expect(better.length).toBeLessThan(first.length);
  expect(megaminx.solved().apply(`${moves} ${better.moves}`).isSolved).toBe(true);
  expect(reports).toContainEqual({ phase: 'search', best: first });
});

test('stops when it is aborted', async () => {
  const controller = new AbortController();
  const job = testJob({ signal: controller.signal, report: () => controller.abort() });
  const solving = solveAfter(scrambled(3), { timeMs: 60_000 }, job);
  await expect(solving).rejects.toMatchObject({ name: 'AbortError' });
});
