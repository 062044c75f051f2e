import fc from 'fast-check';
import { expect, test } from 'vitest';
import c3cubeCases from '../../../../test/cases/c3cube.json';
import stateCases from '../../../../test/cases/states.json';
import { playMoves } from '../cube.js';
import { Cube } from '../index.js';
import { blockOfLayer, moveOf } from '../move.js';
import { writeC3Cube } from './write-c3cube.js';
import { CUBE_FORMATS } from './write.js';
import { writeXyz } from './xyz.js';

const historyOf = (size, operations) =>
  operations.map(([axis, layer, times]) =>
    moveOf(size, blockOfLayer(size, [2, 0, 1][axis], layer, times)),
  );

test('every format round-trips any stickers, blanks included', () => {
  const states = fc.integer({ min: 2, max: 5 }).chain((size) =>
    fc.string({
      unit: fc.constantFrom(...'URFDLB?'),
      minLength: 6 * size ** 2,
      maxLength: 6 * size ** 2,
    }),
  );
  const property = fc.property(states, (state) => {
    for (const format of CUBE_FORMATS) {
      expect(String(Cube.from(Cube.from(state).format(format)))).toBe(state);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('the net and the vector list are those of the cases', () => {
  const caseOf = (note) => stateCases.find((each) => each.note?.includes(note)).input;
  expect(Cube.solved().apply("R U F'").format('net')).toBe(caseOf('unfolded net'));
  expect(Cube.solved().format('vectors')).toBe(caseOf('vector list'));
});

test.each(c3cubeCases)('the status of $size: $xyz is C3Cube’s', ({ size, facelets, status }) => {
  const comparable = ({ pieces, operate_stack, ...rest }) => ({
    ...rest,
    operations: operate_stack.map(([axis, layer, times]) => [axis, layer, times & 3]),
    pieces: pieces.map((piece) => piece && { p: piece.p, c: piece.c, p0: piece.p0 }),
  });
  const theirs = JSON.parse(status);
  const cube = Cube.from(facelets);
  const ours = JSON.parse(writeC3Cube(cube, historyOf(size, theirs.operate_stack)));
  expect(comparable(ours)).toEqual(comparable(theirs));

  // With no history, only centres of one colour can change homes.
  const alone = comparable(JSON.parse(cube.format('c3cube'))).pieces;
  const isOuter = (piece) => piece?.c.filter((color) => color === 'N').length < 2;
  const placed = (pieces) => pieces.map((piece) => String([piece?.p, piece?.c])).sort();
  expect(alone.filter(isOuter)).toEqual(comparable(theirs).pieces.filter(isOuter));
  expect(placed(alone)).toEqual(placed(theirs.pieces));
});

test('XYZ is written as C3Cube writes it', () => {
  const moves = historyOf(4, [
    [0, 2, 1],
    [0, -2, 1],
    [1, 2, 2],
    [1, 2, 3],
  ]);
  expect(writeXyz(4, moves)).toBe('X(2)X(-2)Y(2,2)Y(2,-1)');
});

test('XYZ round-trips any block of layers', () => {
  const layer = fc.integer({ min: 1, max: 5 });
  const turns = fc.array(fc.tuple(fc.nat(5), layer, layer, fc.integer({ min: -4, max: 4 })));
  const property = fc.property(fc.integer({ min: 5, max: 6 }), turns, (size, list) => {
    const moves = list.map(([face, a, b, amount]) => ({
      face,
      outer: Math.min(a, b),
      inner: Math.max(a, b),
      amount,
    }));
    const solved = Cube.solved(size);
    expect(String(solved.apply(writeXyz(size, moves)))).toBe(String(playMoves(solved, moves)));
  });
  fc.assert(property, { seed: 2, numRuns: 50 });
});

test('an unknown format is refused, and so is a text too long to read back', () => {
  const coded = (code) => expect.objectContaining({ code });
  expect(() => Cube.solved().format('yaml')).toThrow(coded('invalid-option'));
  expect(() => Cube.solved(201).format('c3cube')).toThrow(coded('too-large'));
  expect(() => Cube.solved(501).format('vectors')).toThrow(coded('too-large'));
});
