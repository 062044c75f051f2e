import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import failures from '../../../test/cases/failures.json';
import { Cube } from './index.js';
import { centreStickers, cornerSlots, edgeSlots, fixedCentres, wingSlots } from './orbits.js';

const ascending = (stickers) => [...stickers].sort((a, b) => a - b);

function faultOf(cube) {
  try {
    cube.validate();
  } catch (error) {
    expect(error.code).toBe('unsolvable');
    return { reason: error.reason, stickers: ascending(error.stickers), message: error.message };
  }
  return undefined;
}

/** Moves the stickers of each list round by one. */
function cycled(cube, cycles) {
  const letters = [...String(cube)];
  for (const cycle of cycles) {
    cycle
      .map((at) => letters[at])
      .forEach((letter, step) => (letters[cycle[(step + 1) % cycle.length]] = letter));
  }
  return Cube.from(letters.join(''));
}

const swap = (one, other) => one.map((at, side) => [at, other[side]]);
const onFace = (size, face, row, column) => centreStickers(size, row, column)[4 * face];
const SCRAMBLE = "R U F' 2R D2 L 2F' B' U 2U R2 D' F L2 B";

/** The fault, its reason (none if it is legal), the sizes to try, and the cycles that make it. */
const CHANGES = [
  ['a twisted corner', 'twist', [2, 3, 4, 7], (n) => [cornerSlots(n)[3]]],
  ['a flipped middle edge', 'flip', [3, 5], (n) => [edgeSlots(n)[9]]],
  ['two swapped corners', 'parity', [3, 5], (n) => swap(cornerSlots(n)[0], cornerSlots(n)[6])],
  ['two swapped middle edges', 'parity', [3, 5], (n) => swap(edgeSlots(n)[0], edgeSlots(n)[6])],
  ['a flipped wing', 'pieces', [4, 5, 8], (n) => [wingSlots(n, 1)[5]]],
  [
    'wings swapped across orbits',
    'pieces',
    [6, 7],
    (n) => swap(wingSlots(n, 1)[0], wingSlots(n, 2)[12]),
  ],
  [
    'two swapped fixed centres',
    'pieces',
    [3, 5],
    (n) => [[fixedCentres(n)[0], fixedCentres(n)[1]]],
  ],
  ['mirrored fixed centres', 'pieces', [3, 5], (n) => [[fixedCentres(n)[1], fixedCentres(n)[4]]]],
  [
    'centres swapped across orbits',
    'pieces',
    [5, 6],
    (n) => [[onFace(n, 0, 1, 1), onFace(n, 2, 1, 2)]],
  ],
  [
    'centres swapped across mirror orbits',
    'pieces',
    [6, 7, 50],
    (n) => [[onFace(n, 0, 1, 2), onFace(n, 2, 2, 1)]],
  ],
];

describe.each(CHANGES)('%s', (_, reason, sizes, cyclesOf) => {
  test.each(sizes)('is all that is named on a solved cube of size %i, held any way', (size) => {
    for (const rotation of ['', 'x y', 'z2']) {
      const cube = cycled(Cube.solved(size).apply(rotation), cyclesOf(size));
      expect(faultOf(cube)).toMatchObject({ reason, stickers: ascending(cyclesOf(size).flat()) });
      expect(faultOf(cube).message).not.toContain('order');
      expect(faultOf(cube.apply(SCRAMBLE)).reason).toBe(reason);
    }
  });
});

test.each([2, 3, 4])('a mirrored corner on size %i is named whole', (size) => {
  const corner = cornerSlots(size)[2];
  const fault = faultOf(cycled(Cube.solved(size), [corner.slice(1)]));
  expect(fault).toMatchObject({ reason: 'pieces', stickers: ascending(corner) });
});

test('an even cube may have two corners swapped, and any cube two wings', () => {
  for (const size of [2, 4, 6]) {
    expect(
      faultOf(cycled(Cube.solved(size), swap(cornerSlots(size)[0], cornerSlots(size)[1]))),
    ).toBeUndefined();
  }
  for (const size of [4, 5]) {
    expect(
      faultOf(cycled(Cube.solved(size), swap(wingSlots(size, 1)[0], wingSlots(size, 1)[7]))),
    ).toBeUndefined();
  }
});

test('moves never make a cube unsolvable', () => {
  const turns = fc.array(fc.tuple(fc.nat(8), fc.constantFrom(...'URFDLB')), {
    size: 'medium',
    maxLength: 40,
  });
  const property = fc.property(fc.integer({ min: 2, max: 9 }), turns, (size, list) => {
    const moves = list.map(([layer, face]) => `${(layer % size) + 1}${face}`).join(' ');
    expect(faultOf(Cube.solved(size).apply(moves))).toBeUndefined();
  });
  fc.assert(property, { seed: 1 });
});

test.each([2, 3, 4, 5])('one wrong sticker on size %i is always found', (size) => {
  const [solved, scrambled] = ['y', SCRAMBLE].map((moves) =>
    String(Cube.solved(size).apply(moves)),
  );
  const mistyped = (state, at) =>
    Cube.from(
      state.slice(0, at) +
        'URFDLB'[('URFDLB'.indexOf(state[at]) + 1 + (at % 5)) % 6] +
        state.slice(at + 1),
    );
  for (let at = 0; at < solved.length; at++) {
    const { reason, stickers } = faultOf(mistyped(solved, at));
    expect([reason, stickers.includes(at), stickers.length <= 2]).toEqual(['counts', true, true]);
    expect(faultOf(mistyped(scrambled, at)).stickers).toContain(at);
  }
});

test('wrong counts are told in the symbols that were typed', () => {
  const typed = Array.from('WRGYOB', (color) => color.repeat(9)).join('');
  expect(faultOf(Cube.from(`G${typed.slice(1)}`)).message).toContain('8 of W, 10 of G');
});

test('blanks come before any other fault', () => {
  expect(faultOf(Cube.from(`U?${'U'.repeat(21)}?`))).toMatchObject({
    reason: 'blank',
    stickers: [1, 23],
  });
});

test('six impossible corners and two impossible edges are all named', () => {
  const { state } = failures.find(({ right }) => right.includes('six corners'));
  const { reason, stickers } = faultOf(Cube.from(state));
  const named = (slots) => slots.filter((slot) => slot.every((at) => stickers.includes(at))).length;
  expect(reason).toBe('pieces');
  expect(named(cornerSlots(3))).toBeGreaterThanOrEqual(6);
  expect(named(edgeSlots(3))).toBeGreaterThanOrEqual(2);
});
