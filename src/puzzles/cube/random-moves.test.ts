import { expect, test } from 'vitest';
import { readAlgorithm } from '../../notation/algorithm.js';
import { seededRandom } from '../../util/random.js';
import { blockOf } from './move.js';
import { randomMoves } from './random-moves.js';
import { cubeSyntax } from './syntax.js';

function movesOf(size: number, length?: number) {
  const text = randomMoves(seededRandom('moves', size), { size, length });
  return readAlgorithm(cubeSyntax(size), text).moves;
}

test.each([
  [2, 12],
  [3, 25],
  [4, 40],
  [5, 60],
  [6, 80],
  [7, 100],
  [8, 120],
  [1000, 19_960],
])('size %i gets %i moves by default', (size, length) => {
  expect(movesOf(size)).toHaveLength(length);
});

test('gives the length asked for, even none', () => {
  expect(movesOf(5, 7)).toHaveLength(7);
  expect(randomMoves(seededRandom('none'), { length: 0 })).toBe('');
});

test.each([2, 3, 4, 5, 6, 7, 8, 9, 30])('size %i turns no layers twice on one axis', (size) => {
  let run: string[] = [];
  let runAxis = -1;
  const repeats = movesOf(size, 3000).filter((move) => {
    const { axis, first, last } = blockOf(size, move);
    // Two outer blocks that part the cube at the same place turn the same layers, seen otherwise.
    const key = size > 7 ? `layer ${first}` : `cut ${first === 0 ? last + 1 : first}`;
    if (axis !== runAxis) [run, runAxis] = [[], axis];
    return run.push(key) > run.indexOf(key) + 1;
  });
  expect(repeats).toEqual([]);
});

test.each([
  [2, 'F R U'],
  [3, 'B D F L R U'],
  [4, 'B D F Fw L R Rw U Uw'],
  [5, 'B Bw D Dw F Fw L Lw R Rw U Uw'],
  [6, '3Fw 3Rw 3Uw B Bw D Dw F Fw L Lw R Rw U Uw'],
])('size %i turns exactly %s', (size, names) => {
  const text = randomMoves(seededRandom('names'), { size, length: 500 });
  const used = new Set(text.split(' ').map((move) => move.replace(/[2']$/, '')));
  expect([...used].sort().join(' ')).toBe(names);
});

test.each([8, 11])('size %i turns single layers, at every depth and by every amount', (size) => {
  const blocks = movesOf(size, 3000).map((move) => blockOf(size, move));
  expect(blocks.every(({ first, last }) => first === last)).toBe(true);
  const kinds = blocks.map(({ axis, first, quarters }) => [axis, first, quarters & 3].join());
  expect(new Set(kinds).size).toBe(3 * size * 3);
});

test('a seed gives the same moves for ever', () => {
  const golden = (size: number) => randomMoves(seededRandom('golden'), { size, length: 10 });
  expect([2, 3, 4, 7, 40].map(golden)).toMatchInlineSnapshot(`
    [
      "R' U2 F' R' F' U' R' U' R F",
      "R' F2 U' R' B' F' R' D2 U R",
      "U' B2 L2 Rw' F' Uw' B' F' Uw F",
      "F' 3Fw2 3Uw2 Rw' U' 3Lw' 3Fw' U' Bw2 Fw",
      "9F' 9R2 7U2 12U' 20U' 17B' 3R' 14U' B2 19F",
    ]
  `);
});
