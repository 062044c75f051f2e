import { describe, expect, it } from 'vitest';
import { thrownBy } from '../../test/support/thrown.js';
import { cubeSyntax } from '../puzzles/cube/syntax.js';
import { readAlgorithm } from './algorithm.js';
import { simplifyAll, writeAll } from './moves.js';

const syntax = cubeSyntax(3);
const read = (text, size = 3) => readAlgorithm(cubeSyntax(size), text);

describe('the tree', () => {
  it('keeps structure, with offsets into the text as given', () => {
    expect(read('\u200b(R’)2 [U: F] // hi').tree).toMatchObject([
      { kind: 'group', times: 2, start: 1, end: 6, items: [{ kind: 'move', start: 2, end: 4 }] },
      { kind: 'group', start: 7, end: 13, items: [{ kind: 'conjugate' }] },
      { kind: 'comment', start: 14, end: 19 },
    ]);
  });

  it('traces each expanded move to its text', () => {
    const { leaves, moves } = read("[R, U2]'");
    expect(writeAll(syntax, moves)).toBe("U2 R U2 R'");
    expect(leaves.map(({ start }) => start)).toEqual([4, 1, 4, 1]);
  });

  it('keeps the direction of a half turn for the animation', () => {
    expect(read("R2 R2'").moves.map(({ amount }) => amount)).toEqual([2, -2]);
  });
});

it.each([
  ["R L R'", 'L'],
  ["R U U' R", 'R2'],
  ['R2 R F4', "R'"],
  ["M 2R x x'", ''],
  ["R U R'", "R U R'"],
])('simplifies %s', (text, simplest) => {
  expect(writeAll(syntax, simplifyAll(syntax, read(text).moves))).toBe(simplest);
});

describe('limits', () => {
  const nested = (depth) => `${'('.repeat(depth)}R${')'.repeat(depth)}`;

  it.each([
    ['repeats', '(R)2000001', 3],
    ['a count past any number', `(R)${'9'.repeat(400)}`, 3],
    ['nested commutators', `${'['.repeat(40)}R${', U]'.repeat(40)}`, 3],
    ['written moves', 'R '.repeat(2_000_001), 3],
    ['moves with no spaces', `Label: ${'R'.repeat(2_000_001)} // why`, 3],
    ['layers turned', '(x)126', 1000],
    ['brackets', nested(101), 3],
    ['chained conjugates', 'R: '.repeat(102), 3],
    ['text', ' '.repeat(2 ** 26 + 1), 3],
  ])('refuses too much: %s', (_, text, size) => {
    expect(thrownBy(() => read(text, size)).code).toBe('too-large');
  });

  it('takes what is just within them', () => {
    expect(
      [read('(R)2000000'), read('(x)125', 1000), read(nested(100))].map(
        ({ moves }) => moves.length,
      ),
    ).toEqual([2_000_000, 125, 1]);
  });

  it('does not count the letters of a long comment', () => {
    const filler = 'R '.repeat(2_000_001);
    expect(read(`U /*\n${filler}\n*/ F // ${filler}`).moves).toHaveLength(2);
  });

  it('spends nothing on repeats of nothing', () => {
    const texts = [
      `${'('.repeat(90)}${')999999999'.repeat(90)}`,
      `${'['.repeat(90)}${',]'.repeat(90)}`,
      '((R)99999999)0',
    ];
    expect(texts.flatMap((text) => read(text).moves)).toEqual([]);
  });
});
