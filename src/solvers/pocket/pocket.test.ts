import { expect, test } from 'vitest';
import { depthCounts } from '../../../test/support/depth-counts.js';
import { testJob } from '../../../test/support/job.js';
import { solve } from '../../api/solve.js';
import { Cube } from '../../puzzles/cube/cube.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { distanceTable } from '../../search/distance-table.js';
import { once } from '../../util/once.js';
import { pick, seededRandom } from '../../util/random.js';
import { coordinates, MOVES, PERMUTATION, stateOf, TWIST } from './coordinates.js';
import { solvePocket } from './index.js';

const wholeTable = once(() => {
  const [{ moves: permutations }, { moves: twists }] = coordinates();
  const [moveCount, twistCount] = [MOVES.length, TWIST.size];
  const next = (state, move) =>
    permutations[Math.floor(state / twistCount) * moveCount + move] * twistCount +
    twists[(state % twistCount) * moveCount + move];
  return distanceTable(
    { size: PERMUTATION.size * twistCount, moveCount, goals: [0], next },
    testJob(),
  );
});

test('the whole table has the published number of states at each depth', async () => {
  expect(depthCounts(await wholeTable())).toEqual([
    1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644,
  ]);
});

test('a random state gets as few moves as the whole table says, however it is held', async () => {
  const distances = await wholeTable();
  const random = seededRandom('pocket');
  for (let count = 0; count < 200; count++) {
    const cube = randomCube(random, 2);
    const [permutation, twist] = stateOf(cube.stickers);
    const held = cube.apply(pick(random, ['', 'x', "y' z", 'x2 y', "z'"]));
    const { moves, length } = await solvePocket(held, {}, testJob());
    expect(held.apply(moves).isSolved).toBe(true);
    expect(length).toBe(distances[permutation * TWIST.size + twist]);
  }
});

test.each([
  ['', 0],
  ['x y', 0],
  ["R L'", 0],
  ['D', 1],
  ['R L', 1],
  ["z B L2 D'", 3],
])('“%s” takes %i moves', async (moves, length) => {
  const cube = Cube.solved(2).apply(moves);
  const solution = await solve(cube);
  expect(solution).toMatchObject({ length, optimal: true, strategy: 'optimal', metric: 'face' });
  expect(cube.apply(solution.moves).isSolved).toBe(true);
});
