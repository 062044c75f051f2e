import { describe, expect, test } from 'vitest';
import { testJob } from '../../../test/support/job.js';
import { scramble } from '../../api/scramble.js';
import { solve } from '../../api/solve.js';
import type { SolveLimits } from '../../core/job.js';
import { joinMoves, type Progress } from '../../core/solution.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { Cube } from '../../puzzles/cube/cube.js';
import { blockOf, isRotation, moveOf, writeMoves } from '../../puzzles/cube/move.js';
import * as orbits from '../../puzzles/cube/orbits.js';
import { randomMoves } from '../../puzzles/cube/random-moves.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { cubeSyntax } from '../../puzzles/cube/syntax.js';
import { range } from '../../util/numbers.js';
import { pick, seededRandom } from '../../util/random.js';
import { solveByReduction } from './index.js';
import { scrambleByReduction } from './scrambler.js';

const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 20, 21];
const QUICKEST = { timeMs: 0 };

const randomState = (size: number, index = 0) => randomCube(seededRandom('state', index), size);

/** Neighbouring moves that one move could replace. */
function mergeablePairs(size: number, text: string) {
  const blocks = readAlgorithm(cubeSyntax(size), text).moves.map((move) => blockOf(size, move));
  return blocks.slice(1).filter((block, at) => {
    const { axis, first, last, quarters } = blocks[at];
    const isSame = first === block.first && last === block.last;
    const isNext = last + 1 === block.first || block.last + 1 === first;
    return axis === block.axis && (isSame || (isNext && (quarters - block.quarters) % 4 === 0));
  });
}

/** Solves the cube, and checks all that every solution promises. */
async function solved(cube: Cube, limits: SolveLimits = QUICKEST, job = testJob()) {
  cube.validate();
  const solution = await solveByReduction(cube, limits, job);
  const { moves } = readAlgorithm(cubeSyntax(cube.size), solution.moves);
  expect(cube.apply(solution.moves).isSolved).toBe(true);
  expect(solution).toMatchObject({ length: moves.length, metric: 'block', strategy: 'reduction' });
  expect(joinMoves(solution.stages.map((stage) => stage.moves))).toBe(solution.moves);
  expect(moves.filter((move) => isRotation(cube.size, move))).toEqual([]);
  expect(mergeablePairs(cube.size, solution.moves)).toEqual([]);
  return solution;
}

function swapped(cube: Cube, one: readonly number[], other: readonly number[]) {
  const stickers = cube.stickers.slice();
  one.forEach((at, side) => {
    [stickers[at], stickers[other[side]]] = [stickers[other[side]], stickers[at]];
  });
  return new Cube(stickers);
}

describe.each(SIZES)('size %i', (size) => {
  test('solves a state built by permuting stickers', async () => {
    expect((await solved(randomState(size))).optimal).toBe(false);
  });

  test('solves a scramble that is then rotated and has its middle layers moved', async () => {
    const moves = randomMoves(seededRandom('moves'), { size });
    const middle = Math.ceil(size / 2);
    await solved(Cube.solved(size).apply(`${moves} x y' ${middle}R ${middle}U2 ${middle}F'`));
  });

  test('solves a cube up to two moves away in at most that many', async () => {
    const random = seededRandom('near', size);
    const randomBlock = () => {
      const [first, last] = [random(size), random(size)].sort((a, b) => a - b);
      return moveOf(size, { axis: random(3), first, last, quarters: 1 + random(3) });
    };
    for (const trial of range(12)) {
      const moves = range(trial % 3).map(randomBlock);
      const cube = Cube.solved(size).apply(
        `${pick(random, ['', 'z', 'x2 y'])} ${writeMoves(size, moves)}`,
      );
      const { length, optimal } = await solved(cube, {});
      expect(length).toBeLessThanOrEqual(moves.length);
      expect(optimal).toBe(true);
    }
  });
});

describe('parity', () => {
  test.each([4, 5, 6, 7])('size %i solves every set of odd orbits', async (size) => {
    const corners = orbits.cornerSlots(size);
    const edges = size % 2 === 1 ? orbits.edgeSlots(size) : [[], []];
    const swaps = [
      (cube: Cube) => swapped(swapped(cube, corners[0], corners[1]), edges[0], edges[1]),
      ...orbits.wingDepths(size).map((depth) => (cube: Cube) => {
        const [one, other] = orbits.wingSlots(size, depth);
        return swapped(cube, one, other);
      }),
    ];
    for (const set of range(2 ** swaps.length).slice(1)) {
      const chosen = swaps.filter((_, bit) => set & (1 << bit));
      await solved(chosen.reduce((cube, swap) => swap(cube), Cube.solved(size)));
    }
  });

  test.each([4, 6])('size %i solves two whole edges swapped', async (size) => {
    const edge = (first: number) =>
      orbits.wingDepths(size).flatMap((depth) =>
        orbits
          .wingSlots(size, depth)
          .slice(first, first + 2)
          .flat(),
      );
    await solved(swapped(Cube.solved(size), edge(0), edge(4)));
  });
});

describe('cubes that are nearly solved', () => {
  test.each([4, 7])('size %i swaps two centres of any orbit in a few moves', async (size) => {
    for (const [row, column] of orbits.centreOrbits(size)) {
      const stickers = orbits.centreStickers(size, row, column);
      const other = stickers[4 + ((5 * row + 7 * column) % 20)];
      const { length } = await solved(swapped(Cube.solved(size), [stickers[0]], [other]));
      expect(length).toBeLessThanOrEqual(12);
    }
  });

  test.each([4, 5, 10])('size %i undoes a few face turns in as few', async (size) => {
    expect((await solved(Cube.solved(size).apply("y R U' F2 D B"))).length).toBe(5);
  });

  test.each([
    [5, "Rw U2 Fw' D Lw2 B Uw'"],
    [7, "3Rw Dw' 3Fw2 L Uw B' 3Lw2 Fw"],
    [20, "4R 9U' 2-6Fw2 7L 3D"],
  ])('size %i takes few moves after %s', async (size, moves) => {
    const { length } = await solved(Cube.solved(size).apply(moves));
    expect(length).toBeLessThanOrEqual(2 * moves.split(' ').length);
  });

  test('three moves are known to be the fewest, and four are not', async () => {
    expect(await solved(Cube.solved(6).apply('R U F'))).toMatchObject({ length: 3, optimal: true });
    expect((await solved(Cube.solved(6).apply('R U F D'))).optimal).toBe(false);
  });
});

describe('at default settings', () => {
  test.each([
    [5, 110],
    [6, 190],
    [20, 1950],
  ])('size %i takes at most %i moves', async (size, most) => {
    const cube = randomState(size, 1);
    const { length } = await solved(cube, {});
    expect(length).toBeLessThanOrEqual(most);
    expect(length).toBeLessThan((await solved(cube)).length);
  });
});

test('the first stage leaves only centres to solve', async () => {
  const size = 9;
  const cornersAndEdges = [orbits.cornerSlots(size), orbits.edgeSlots(size)]
    .concat(orbits.wingDepths(size).map((depth) => orbits.wingSlots(size, depth)))
    .flat(2);
  const isRimSolved = ({ stickers }: Cube) =>
    cornersAndEdges.every((at) => stickers[at] === stickers[at - (at % size ** 2)]);
  for (const index of range(4)) {
    const cube = randomState(size, index);
    const { stages } = await solved(cube);
    expect(stages.map(({ name }) => name)).toEqual(['Corners and edges', 'Centres']);
    expect(isRimSolved(cube.apply(stages[0].moves))).toBe(true);
  }
});

describe('limits', () => {
  test('time to spare reports each answer on the way, none longer than the quickest', async () => {
    const cube = randomState(5);
    const reports: Progress[] = [];
    const job = testJob({ report: (progress) => void reports.push(progress) });
    const { length } = await solved(cube, { timeMs: 150, maxLength: 115 }, job);
    const answers = reports.flatMap(({ best }) => best ?? []);
    expect(answers[0]).toEqual(await solved(cube));
    expect(answers.every(({ moves }) => cube.apply(moves).isSolved)).toBe(true);
    expect(length).toBeLessThanOrEqual(115);
  });

  test('a timed search passes through the default answer, so more time is never longer', async () => {
    const cube = randomState(9);
    const usual = await solved(cube);
    const controller = new AbortController();
    let last;
    const report = ({ best }: Progress) => {
      last = best ?? last;
      if (last?.length <= usual.length) controller.abort();
    };
    const job = testJob({ signal: controller.signal, report });
    await expect(solved(cube, { timeMs: Infinity }, job)).rejects.toThrow('aborted');
    expect(last).toEqual(usual);
  });

  test('a maxLength that cannot be met gets the best answer found', async () => {
    const cube = randomState(18);
    const { length } = await solved(cube, { timeMs: 0, maxLength: 10 });
    expect(length).toBeLessThan((await solved(cube)).length);
  });

  test('progress only rises', async () => {
    const fractions: number[] = [];
    const report = ({ phase, fraction }: Progress) => {
      if (phase === 'search' && fraction !== undefined) fractions.push(fraction);
    };
    await solved(randomState(8), QUICKEST, testJob({ report }));
    expect(new Set(fractions).size).toBeGreaterThan(3);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBeLessThanOrEqual(1);
  });

  test('an abort stops the search at the next checkpoint', async () => {
    const controller = new AbortController();
    let reportsAfter = 0;
    const report = ({ phase }: Progress) => {
      if (controller.signal.aborted) reportsAfter++;
      if (phase === 'search') controller.abort();
    };
    const job = testJob({ signal: controller.signal, report });
    await expect(solveByReduction(randomState(30), {}, job)).rejects.toHaveProperty(
      'name',
      'AbortError',
    );
    expect(reportsAfter).toBe(0);
  });
});

test('solve() picks it from 5x5 up, and gives it a 4x4 when asked', async () => {
  expect((await solve(randomState(5), QUICKEST)).strategy).toBe('reduction');
  const solution = await solve(randomState(4), { strategy: 'reduction' });
  expect(solution).toEqual(await solved(randomState(4), {}));
});

test('scramble() gets a random state from it, the same in a worker as here', async () => {
  const moves = await scramble({ size: 5, method: 'random-state', seed: 'golden' });
  expect(moves).toBe(await scrambleByReduction(seededRandom('golden'), testJob(), 5));
});
