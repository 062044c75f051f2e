import { describe, expect, test } from 'vitest';
import { slowClock } from '../../../test/support/clock.js';
import { BUILT_TABLES, testJob } from '../../../test/support/job.js';
import { solve } from '../../api/solve.js';
import { Cube } from '../../puzzles/cube/cube.js';
import { centreStickers, wingSlots } from '../../puzzles/cube/orbits.js';
import { randomMoves } from '../../puzzles/cube/random-moves.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { range, sum } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import { solveThreePhase } from './index.js';
import { PAIR_MOVE_COUNT, WING_SOURCES } from './moves.js';
import { distanceOf } from './pairing-table.js';
import { pairingOf } from './pairing.js';
import { loadTables } from './tables.js';

const SOLVED = Cube.solved(4);
const WINGS = wingSlots(4, 1);
const FLIP = [WINGS[4], WINGS[5]];
const randomFour = (index) => randomCube(seededRandom('three-phase', index), 4);

async function solved(cube, options = {}) {
  const solution = await solve(cube, { timeMs: 0, tablesUrl: BUILT_TABLES, ...options });
  expect(solution).toMatchObject({ strategy: 'three-phase', metric: 'outer-block' });
  expect(cube.apply(solution.moves).isSolved).toBe(true);
  expect(solution.moves.split(' ').filter(Boolean)).toHaveLength(solution.length);
  return solution;
}

/** The solved cube with the stickers of some pairs of slots exchanged. */
function swapped(...pairs) {
  const stickers = SOLVED.stickers.slice();
  for (const [one, other] of pairs) {
    one.forEach((sticker, side) => {
      [stickers[sticker], stickers[other[side]]] = [stickers[other[side]], stickers[sticker]];
    });
  }
  const cube = new Cube(stickers);
  cube.validate();
  return cube;
}

describe('solutions', () => {
  test('random states take at most 48 outer-block turns on average, in the first round', async () => {
    const lengths = [];
    for (const index of range(8)) lengths.push((await solved(randomFour(index))).length);
    expect(sum(lengths) / lengths.length).toBeLessThanOrEqual(48);
  });

  const centres = centreStickers(4, 1, 1).map((sticker) => [sticker]);
  const edgeSwap = [0, 1].map((side) => [WINGS[side], WINGS[2 + side]]);
  test.each([
    ['one flipped edge', swapped(FLIP)],
    ['two swapped edges', swapped(...edgeSwap)],
    ['two swapped edges, held on its side', swapped(...edgeSwap).apply('z')],
    ['both parities', swapped(FLIP, ...edgeSwap).apply('x y')],
    ['two swapped centres', swapped([centres[0], centres[4]])],
    [
      'two swapped faces of centres',
      swapped(...range(4).map((at) => [centres[at], centres[12 + at]])),
    ],
  ])('%s', async (_, cube) => {
    expect((await solved(cube)).length).toBeLessThanOrEqual(48);
  });

  test.each([
    ['x y', 0],
    ['Lw', 1],
    ['z 2R', 2],
  ])('“%s” gets its shortest answer', async (moves, length) => {
    expect(await solved(SOLVED.apply(moves))).toMatchObject({ length, optimal: true });
  });

  test.each([3, 4, 5, 6])('a cube %i turns from solved gets no more', async (length) => {
    const cube = SOLVED.apply(randomMoves(seededRandom('near', length), { size: 4, length }));
    expect((await solved(cube.apply("x'"))).length).toBeLessThanOrEqual(length);
  });

  test('its stages are named, and only face turns follow the reduction', async () => {
    const solution = await solved(randomFour(0));
    const names = solution.stages.map((stage) => stage.name);
    expect(names).toEqual(['First axis', 'Other axes', 'Centres and edges', '3x3']);
    expect(solution.stages[3].moves).not.toContain('w');
  });
});

describe('limits', () => {
  test('it searches on for maxLength, reporting each better answer', async () => {
    slowClock();
    const first = await solveThreePhase(randomFour(1), { timeMs: 0 }, testJob());
    const lengths = [];
    const job = testJob({ report: ({ best }) => best && lengths.push(best.length) });
    const limits = { timeMs: 0, maxLength: first.length - 1 };
    const { length } = await solveThreePhase(randomFour(1), limits, job);
    expect(length).toBeLessThan(first.length);
    expect([lengths[0], lengths.at(-1)]).toEqual([first.length, length]);
  });

  test('an abort ends a search for an answer that is out of reach', async () => {
    const controller = new AbortController();
    const report = ({ best }) => best && controller.abort();
    const job = testJob({ signal: controller.signal, report });
    const solving = solveThreePhase(swapped(FLIP), { timeMs: 0, maxLength: 10 }, job);
    await expect(solving).rejects.toMatchObject({ name: 'AbortError' });
  });
});

test('the pairing table agrees with a plain breadth-first search, to depth 4', async () => {
  const { pairing: table } = await loadTables(testJob());
  const moves = WING_SOURCES.slice(0, PAIR_MOVE_COUNT);
  const seen = new Set();
  let level = [range(24)];
  for (const depth of range(5)) {
    level = level.filter((wings) => seen.size < seen.add(String(pairingOf(wings))).size);
    const distances = level.map((wings) => distanceOf(table, pairingOf(wings)));
    expect(new Set(distances)).toEqual(new Set([depth]));
    level = level.flatMap((wings) => moves.map((sources) => sources.map((slot) => wings[slot])));
  }
});
