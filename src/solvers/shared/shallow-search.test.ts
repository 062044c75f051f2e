import { describe, expect, test } from 'vitest';
import { Cube, playMoves } from '../../puzzles/cube/cube.js';
import { moveOf, writeMoves } from '../../puzzles/cube/move.js';
import { range } from '../../util/numbers.js';
import { pick, seededRandom } from '../../util/random.js';
import { shallowSolution } from './shallow-search.js';

function everyMove(size: number, metric: string) {
  const blocks = range(size)
    .flatMap((last) => range(last + 1).map((first) => ({ first, last })))
    .filter(({ first, last }) => last - first < size - 1)
    .filter(({ first, last }) => metric === 'block' || first === 0 || last === size - 1);
  return range(3).flatMap((axis) =>
    blocks.flatMap((block) =>
      [1, 2, 3].map((quarters) => moveOf(size, { axis, ...block, quarters })),
    ),
  );
}

describe.each(['block', 'outer-block'] as const)('in the %s metric', (metric) => {
  test.each([2, 3, 4, 5, 6, 9, 10, 21])('size %i gets a shortest solution', (size) => {
    const random = seededRandom('shallow', size);
    const moves = everyMove(size, metric);
    const oneAway = new Set(
      size > 6 ? [] : moves.map((move) => String(playMoves(Cube.solved(size), [move]))),
    );
    for (let trial = 0; trial < 60; trial++) {
      const scramble = range(trial % 6 === 0 ? 1 : 2).map(() => pick(random, moves));
      const upright = playMoves(Cube.solved(size), scramble);
      const cube = upright.apply(pick(random, ['', 'x', "y' z2", 'z y']));
      const solution = shallowSolution(cube, metric)!;
      expect(playMoves(cube, solution).isSolved).toBe(true);
      expect(solution.length).toBeLessThanOrEqual(
        oneAway.has(String(upright)) ? 1 : scramble.length,
      );
      if (metric === 'outer-block') expect(solution.every(({ outer }) => outer === 1)).toBe(true);
    }
  });

  test('a solved cube gets no moves, and one three moves away gets no answer', () => {
    expect(shallowSolution(Cube.solved(4).apply('x y'), metric)).toEqual([]);
    expect(shallowSolution(Cube.solved(5).apply('R Uw F'), metric)).toBeUndefined();
  });
});

test('an inner slice is one block but two outer blocks', () => {
  const cube = Cube.solved(6).apply('2R');
  expect(writeMoves(6, shallowSolution(cube, 'block')!)).toBe("2R'");
  expect(shallowSolution(cube, 'outer-block')).toHaveLength(2);
});

test('two faces that amount to a slice take one block', () => {
  expect(shallowSolution(Cube.solved(7).apply("R L'"), 'block')).toHaveLength(1);
});

test('works at the largest size', () => {
  const cube = Cube.solved(200).apply('17-60Rw 3-150Uw2');
  expect(playMoves(cube, shallowSolution(cube, 'block')!).isSolved).toBe(true);
});
