import { puzzles } from 'cubing/puzzles';
import { describe, expect, it } from 'vitest';
import { depthCounts } from '../../../test/support/depth-counts.js';
import { testJob } from '../../../test/support/job.js';
import { scramble } from '../../api/scramble.js';
import { solve } from '../../api/solve.js';
import { canSlash, slashed, SOLVED_SLOTS, turned } from '../../puzzles/square1/layout.js';
import { randomMoves } from '../../puzzles/square1/random-moves.js';
import { readSquare1, Square1, square1Model } from '../../puzzles/square1/square1.js';
import { range, sum } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import { solveSquare1 } from './index.js';
import { randomState } from './scrambler.js';
import { shapeGraph } from './shapes.js';

const solved = square1Model.solved();
const randomPosition = (index) => new Square1(randomState(seededRandom('solve', index)));

async function checkedSolution(position, limits = { timeMs: 0 }, job = testJob()) {
  const solution = await solveSquare1(position, limits, job);
  expect(position.apply(solution.moves, { notation: 'wca' }).isSolved).toBe(true);
  expect(solution.moves.split('/').length - 1).toBe(solution.length);
  return solution;
}

/** The positions at each distance in slashes, found with the model alone. */
function levelsTo(depth) {
  const keyOf = (slots, isFlipped) => {
    const layerKey = (layer) => {
      const pieces = [...new Set(slots.slice(layer, layer + 12))];
      const first = pieces.indexOf(Math.min(...pieces));
      return [...pieces.slice(first), ...pieces.slice(0, first)];
    };
    return `${layerKey(0)}|${layerKey(12)}|${isFlipped}`;
  };
  const seen = new Set([keyOf(SOLVED_SLOTS, false)]);
  const levels = [[solved]];
  for (const level of range(depth)) {
    const isFlipped = level % 2 === 0;
    const next = levels[level]
      .flatMap(({ slots }) =>
        range(144).map((turn) => turned(slots, turn % 12, Math.floor(turn / 12))),
      )
      .filter(canSlash)
      .map(slashed)
      .filter((slots) => seen.size < seen.add(keyOf(slots, isFlipped)).size);
    levels.push(next.map((slots) => new Square1({ ...solved, slots, isFlipped })));
  }
  return levels;
}

describe('the Square-1 solver', () => {
  it('reaches a cube from all 3,678 shapes, with either parity, in seven slashes', () => {
    const counts = depthCounts(shapeGraph().distances);
    expect([sum(counts), counts.length - 1]).toEqual([2 * 3678, 7]);
  });

  it('has nothing to do when solved', async () => {
    expect(await checkedSolution(solved)).toMatchObject({ moves: '', optimal: true, stages: [] });
  });

  it('gives the shortest answer to shallow positions', async () => {
    const levels = levelsTo(3);
    expect(levels.map((level) => level.length)).toEqual([1, 64, 1153, 17050]);
    for (const [length, level] of levels.entries()) {
      for (const position of level.filter((_, at) => at % Math.ceil(level.length / 60) === 0)) {
        expect(await checkedSolution(position)).toMatchObject({ length, optimal: true });
      }
    }
  });

  it.each([
    ['(2,1)', '(-2,-1)'],
    ['(1,0) / (4,0)', '(-4,0) / (-1,0)'],
    ['/ (6,6) /', '/ (6,6) /'],
    ['/ (6,6) / (1,0)', '(1,0) / (6,6) / (0,-2)'],
  ])('answers %s with %s', async (moves, answer) => {
    expect((await checkedSolution(solved.apply(moves))).moves).toBe(answer);
  });

  it.each([
    ['a flipped equator', 'A1B2C3D45E6F7G8H/'],
    ['two edges exchanged', 'A2B1C3D45E6F7G8H-'],
    ['a star', 'ABCDEF GH12345678 -'],
    ['a corner across the cut', 'A1BB25EE6FFA HHCC3DD47GG8 /'],
  ])('solves %s', async (_, text) => {
    expect((await checkedSolution(readSquare1(text))).length).toBeLessThanOrEqual(14);
  });

  it('averages under 12 slashes with its first answers, however the layers are turned', async () => {
    const lengths = [];
    for (const index of range(100)) {
      const position = randomPosition(index).apply(`(${index % 7},${-(index % 5)})`);
      lengths.push((await checkedSolution(position)).length);
    }
    expect(sum(lengths) / lengths.length).toBeLessThan(12);
  });

  it('ends its first stage with a cube', async () => {
    const position = randomPosition(0);
    const { stages } = await checkedSolution(position);
    expect(stages.map((stage) => stage.name)).toEqual(['Cube shape', 'Permutation']);
    const widths = String(position.apply(stages[0].moves)).replace(/[A-H]{2}/g, 'C');
    expect(widths).toMatch(/^(?:(?:(?:C\d){4}|(?:\dC){4}) ){2}[-/]$/);
  });

  it('searches on for maxLength, and reports each better answer', async () => {
    const reported = [];
    const job = testJob({ report: ({ best }) => reported.push(best.length) });
    await checkedSolution(readSquare1('A3B2C1D45E6F7G8H-'), { timeMs: 0, maxLength: 13 }, job);
    expect(reported).toEqual([14, 12]);
  });

  it('can always match the slashes that made a position', async () => {
    for (const index of range(6)) {
      const position = solved.apply(randomMoves(seededRandom('seven', index), { length: 15 }));
      const { length } = await checkedSolution(position, { timeMs: 0, maxLength: 7 });
      expect(length).toBeLessThanOrEqual(7);
    }
  });

  it('gives up on a maxLength that it has proved too small', async () => {
    const { length } = await checkedSolution(randomPosition(1), { timeMs: 0, maxLength: 6 });
    expect(length).toBeGreaterThan(6);
  });

  it('can be aborted', async () => {
    const controller = new AbortController();
    const job = testJob({ signal: controller.signal, report: () => controller.abort() });
    const solving = solveSquare1(randomPosition(2), { timeMs: 60_000 }, job);
    await expect(solving).rejects.toMatchObject({ name: 'AbortError' });
  });

  it('solves our scrambles on cubing’s model, from a worker', async () => {
    const start = (await puzzles.square1.kpuzzle()).defaultPattern();
    for (const index of range(10)) {
      const moves = await scramble({ puzzle: 'square1', seed: 'cubing', index });
      const solution = await solve(solved.apply(moves), { timeMs: 0 });
      expect(solution).toMatchObject({ strategy: 'two-phase', metric: 'slash' });
      expect(start.applyAlg(moves).applyAlg(solution.moves).patternData).toEqual(start.patternData);
    }
  });
});
