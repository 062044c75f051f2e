import { describe, expect, test } from 'vitest';
import { slowClock } from '../../../test/support/clock.js';
import { testJob } from '../../../test/support/job.js';
import { fto } from '../../puzzles/fto/index.js';
import { randomMoves } from '../../puzzles/fto/random-moves.js';
import { range } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import { solveFto } from './index.js';
import { PHASE2_MOVES } from './moves.js';
import { loadTables } from './tables.js';

const solved = fto.solved();
const scrambled = (index) => solved.apply(randomMoves(seededRandom('fto', index), { length: 60 }));

describe('the tables', async () => {
  const tables = await loadTables(testJob());

  test('count the states of each part, and phase 3 has a Pyraminx’s distances', () => {
    const parts = ['edges', 'corners', 'sideEdges', 'sideTriangles', 'pairs', 'phase3Corners'];
    expect(parts.map((part) => tables[part].size)).toEqual([440, 160, 6720, 1680, 35200, 11520]);
    const counts = [];
    for (const distance of tables.phase3Distances) counts[distance] = (counts[distance] ?? 0) + 1;
    expect(counts).toEqual([1, 8, 48, 288, 1728, 9896, 51808, 220111, 480467, 166276, 2457, 32]);
  });

  test('lose nothing to symmetry: each state is one further than its nearest neighbour', () => {
    const { sideEdges, sideTriangles, sideCentres, centreDistances } = tables;
    const distanceOf = (edges, triangles) => centreDistances[sideCentres.indexOf(edges, triangles)];
    const random = seededRandom('symmetry');
    const wrong = range(sideEdges.size).filter((edges) => {
      const triangles = 1 + random(sideTriangles.size - 1);
      const neighbours = range(PHASE2_MOVES).map((move) =>
        distanceOf(
          sideEdges.moves[edges * PHASE2_MOVES + move],
          sideTriangles.moves[triangles * PHASE2_MOVES + move],
        ),
      );
      return distanceOf(edges, triangles) !== Math.min(...neighbours) + 1;
    });
    expect(wrong).toEqual([]);
  });
});

test.each(['', 'T', "Rw T' Lv"])('solves a random position that is then given %j', async (held) => {
  const position = scrambled(held.length).apply(held);
  const { moves, length, stages, optimal } = await solveFto(position, { timeMs: 0 }, testJob());
  expect(position.apply(moves, { notation: 'wca' }).isSolved).toBe(true);
  expect(moves.split(' ')).toHaveLength(length);
  expect(length).toBeLessThan(30);
  expect(stages.map(({ id }) => id)).toEqual(['fto.first-centre', 'fto.triples', 'fto.finish']);
  expect(optimal).toBe(false);
});

test.each([
  ['T Rv', 0],
  ['Rw', 1],
  ["Rs'", 2],
  ["F BL' U BR", 4],
  ["R U R' U'", 4],
])('proves that %s takes %i moves', async (moves, length) => {
  const solution = await solveFto(solved.apply(moves), { timeMs: Infinity }, testJob());
  expect(solution).toMatchObject({ length, optimal: true });
  expect(solved.apply(`${moves} ${solution.moves}`).isSolved).toBe(true);
});

test('searches on for maxLength, and reports ever shorter answers', async () => {
  slowClock();
  const position = scrambled(1);
  const first = await solveFto(position, { timeMs: 0 }, testJob());
  const lengths = [];
  const job = testJob({ report: ({ best }) => void (best && lengths.push(best.length)) });
  const { length } = await solveFto(position, { timeMs: 0, maxLength: first.length - 1 }, job);
  expect(length).toBeLessThan(first.length);
  expect([lengths[0], lengths.at(-1)]).toEqual([first.length, length]);
});

test('stops when it is aborted', async () => {
  const controller = new AbortController();
  const job = testJob({ signal: controller.signal, report: () => controller.abort() });
  await expect(solveFto(scrambled(2), { timeMs: 60_000 }, job)).rejects.toMatchObject({
    name: 'AbortError',
  });
});
