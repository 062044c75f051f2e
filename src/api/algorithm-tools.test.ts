import { describe, expect, it } from 'vitest';
import { thrownBy } from '../../test/support/thrown.js';
import { loadPuzzle } from './load-puzzle.js';

const cube = await loadPuzzle('cube', { spelling: 'common' });

describe('mirror', () => {
  it.each([
    [undefined, "R U R' F2 r M E x y", "L' U' L F2 Lw' M E' x y'"],
    ['E', "R U' E y", "R' D E y"],
    ['s', "F R B' S", "B' R' F S"],
  ])('reflects a cube’s moves in %s', (plane, moves, mirrored) => {
    expect(cube.mirror(moves, plane)).toBe(mirrored);
  });

  it.each([
    ['cube', 5, "2R 3R 2-3Lw' U", "2L' 3R 2-3Rw U'"],
    ['pyraminx', undefined, "R U' b y", "L' U b' y'"],
    ['skewb', undefined, "R L' x y", "B' D x y'"],
    ['megaminx', undefined, "R U2 BR' F", "L' U2' BL F'"],
  ])('reflects those of a %s %s', async (id, size, moves, mirrored) => {
    const puzzle = await loadPuzzle(id, { size });
    expect(puzzle.mirror(moves)).toBe(mirrored);
    expect(puzzle.mirror(mirrored)).toBe(moves);
  });

  it('refuses a plane in which the puzzle is not its own image', async () => {
    const [pyraminx, square1] = await Promise.all([loadPuzzle('pyraminx'), loadPuzzle('square1')]);
    expect(thrownBy(() => pyraminx.mirror('R', 'E')).code).toBe('unsupported');
    expect(thrownBy(() => square1.mirror('/')).code).toBe('unsupported');
    expect(thrownBy(() => cube.mirror('R', 'Q')).code).toBe('invalid-option');
  });
});

describe('count', () => {
  it.each([
    [undefined, 7],
    ['face', 7],
    ['outer-block', 7],
    ['block', 5],
    ['slice', 5],
    ['quarter', 10],
    ['move', 5],
  ])('counts a cube’s moves in %s', (metric, count) => {
    expect(cube.count("x R2 M2 r' (E)1 U3 // y", metric)).toBe(count);
  });

  it.each([
    ['square1', '(1,0) / (-1,0) /', undefined, 2],
    ['square1', '(1,0) / (-1,0) /', 'turn', 4],
    ['clock', 'UR3+ y2 ALL1- UL', undefined, 2],
    ['megaminx', "R2 U' y", 'quarter', 3],
  ])('counts those of a %s', async (id, moves, metric, count) => {
    expect((await loadPuzzle(id)).count(moves, metric)).toBe(count);
  });

  it('refuses a metric that the puzzle lacks', () => {
    expect(thrownBy(() => cube.count('R', 'slash')).code).toBe('invalid-option');
  });
});

it('parses each step of the cursor, with its place in the text', () => {
  expect(cube.parse('[R’, 2L2] // M')).toEqual([
    { move: "R'", offset: 1, length: 2 },
    { move: 'M2', offset: 5, length: 3 },
    { move: 'R', offset: 1, length: 2 },
    { move: 'M2', offset: 5, length: 3 },
  ]);
});
