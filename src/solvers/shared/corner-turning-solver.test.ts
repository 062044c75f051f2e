import { describe, expect, test } from 'vitest';
import { solvesInCubing } from '../../../test/support/cubing-model.js';
import { depthCounts } from '../../../test/support/depth-counts.js';
import { testJob } from '../../../test/support/job.js';
import { scramble } from '../../api/scramble.js';
import { solve } from '../../api/solve.js';
import { pyraminx } from '../../puzzles/pyraminx/index.js';
import { cornerMoves } from '../../puzzles/shared/corner-moves.js';
import { permutationOfColors } from '../../puzzles/shared/cut/pieces.js';
import { skewb } from '../../puzzles/skewb/index.js';
import { distanceTable } from '../../search/distance-table.js';
import { once } from '../../util/once.js';
import { pick, seededRandom } from '../../util/random.js';
import { layerSolver, solvePyraminx } from '../pyraminx/index.js';
import { skewbSolver, solveSkewb } from '../skewb/index.js';

const MOVE_COUNT = 8;

describe.each([
  {
    model: pyraminx,
    search: layerSolver,
    solver: solvePyraminx,
    published: [1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32],
  },
  {
    model: skewb,
    search: skewbSolver,
    solver: solveSkewb,
    published: [1, 8, 48, 288, 1728, 10248, 59304, 315198, 1225483, 1455856, 81028, 90],
  },
])('$model.name', ({ model, search, solver, published }) => {
  const [first, second] = search.coordinates();
  const everyDistance = once(() => {
    const next = (state, move) =>
      first.moves[Math.floor(state / second.size) * MOVE_COUNT + move] * second.size +
      second.moves[(state % second.size) * MOVE_COUNT + move];
    const size = first.size * second.size;
    return distanceTable({ size, moveCount: MOVE_COUNT, goals: [0], next }, testJob());
  });

  test('has the published number of states at each depth', async () => {
    expect(depthCounts(await everyDistance())).toEqual(published);
  });

  test('is solved in the fewest moves, however it is held', async () => {
    const random = seededRandom('shortest');
    for (let trial = 0; trial < 120; trial++) {
      const upright = model.solved().apply(cornerMoves(random, trial % 30).join(' '));
      const permutation = permutationOfColors(model.mechanism, upright.colors);
      const state = first.valueOf(permutation) * second.size + second.valueOf(permutation);
      const position = model.play(upright, pick(random, model.mechanism.orientations()).moves);
      const { moves, length, optimal } = await solver(position, {}, testJob());
      expect(position.apply(moves).isSolved).toBe(true);
      expect([length, optimal]).toEqual([(await everyDistance())[state], true]);
    }
  });

  test('can write each of the deepest states as a scramble', async () => {
    const distances = await everyDistance();
    for (let at = distances.indexOf(11); at >= 0; at = distances.indexOf(11, at + 1)) {
      const draws = [Math.floor(at / second.size), at % second.size];
      expect(await search.tryScramble(() => draws.shift(), 11, testJob())).toHaveLength(11);
    }
  });

  test("leaves cubing's model solved after a scramble and its solution", async () => {
    for (let index = 0; index < 20; index++) {
      const moves = await scramble({ puzzle: model.id, seed: 'peer', index });
      const solution = await solve(model.solved().apply(moves));
      expect(solution).toMatchObject({ strategy: 'optimal', metric: 'turn' });
      expect(await solvesInCubing(model.id, moves)).toBe(false);
      expect(await solvesInCubing(model.id, `${moves} ${solution.moves}`)).toBe(true);
    }
  });
});

test.each([
  ["u l' b", 3],
  ["U u'", 2],
  ["Dw r Fw'", 3],
])('a Pyraminx after %s takes %i moves, tips counted', async (moves, length) => {
  expect((await solve(pyraminx.solved().apply(moves))).length).toBe(length);
});
