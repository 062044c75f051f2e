import { puzzles } from 'cubing/puzzles';
import { describe, expect, test } from 'vitest';
import examples from '../../../../test/cases/scrambler-examples.json';
import { readAlgorithm } from '../../../notation/algorithm.js';
import { range } from '../../../util/numbers.js';
import { pick, seededRandom } from '../../../util/random.js';
import { fto } from '../../fto/index.js';
import { megaminx } from '../../megaminx/index.js';
import { pyraminx } from '../../pyraminx/index.js';
import { skewb } from '../../skewb/index.js';
import { movesOf } from './mechanism.js';
import { invertMove, writeMoves } from './syntax.js';

const amounts = (names, suffixes = ['', "'"]) =>
  names.split(' ').flatMap((name) => suffixes.map((suffix) => name + suffix));

const CASES = [
  {
    model: pyraminx,
    pieces: [4, 4, 6],
    orientations: 12,
    shared: amounts('U L R B u l r b D F y Uv Lv Rv Bv'),
  },
  {
    model: skewb,
    pieces: [8, 6],
    orientations: 24,
    shared: amounts('U R L B F D UL UR x y z Uv Rv URv'),
  },
  {
    model: megaminx,
    pieces: [20, 30, 12],
    orientations: 60,
    shared: [
      ...amounts('U F R BR BL L FR DR B DL FL D u r bl y Fv DRv', ['', "'", '2', "2'"]),
      ...amounts('R D', ['++', '--']),
    ],
  },
  {
    model: fto,
    pieces: [6, 12, 24],
    orientations: 24,
    shared: amounts('U R F L B BL D BR u bl 2R 2BR Rv T'),
  },
];

describe.each(CASES)('$model.name', ({ model, pieces, orientations, shared }) => {
  const { mechanism } = model;
  const everyMove = mechanism.design.layers.flatMap(movesOf);
  const random = seededRandom(model.id);
  const someMoves = (length) => range(length).map(() => pick(random, everyMove));

  test('has the pieces and the orientations of the real puzzle', () => {
    expect(mechanism.kinds.map((slots) => slots.length)).toEqual(pieces);
    expect(mechanism.orientations()).toHaveLength(orientations);
  });

  test('sends stickers round the same cycles as cubing on random moves', async () => {
    const peer = await puzzles[model.id].kpuzzle();
    for (let trial = 0; trial < 60; trial++) {
      const text = range(2 + (trial % 12))
        .map(() => pick(random, shared))
        .join(' ');
      const theirs = peer.algToTransformation(text).transformationData;
      const ours = Uint8Array.from(range(mechanism.solved.length));
      model.carry(ours, readAlgorithm(model.syntax, text).moves);
      expect(cycleLengths([...ours]), text).toEqual(cycleLengths(stickerPermutation(peer, theirs)));
    }
  });

  test('reads back every move that it writes', () => {
    expect(readAlgorithm(model.syntax, writeMoves(everyMove)).moves).toEqual(everyMove);
  });

  test('accepts whatever moves lead to, and reads back its text in any case and spacing', () => {
    for (let trial = 0; trial < 100; trial++) {
      const position = model.play(model.solved(), someMoves(25));
      position.validate();
      const loose = String(position).toLowerCase().replace(/.{5}/g, '$& \r\n');
      expect(String(model.read(loose))).toBe(String(position));
    }
  });

  test('is solved in every orientation, and not in a mirror', () => {
    for (const { moves } of mechanism.orientations()) {
      expect(model.play(model.solved(), moves).isSolved).toBe(true);
    }
    const [a, b] = mechanism.design.letters;
    const swapped = String(model.solved()).replace(/./g, (c) => ({ [a]: b, [b]: a })[c] ?? c);
    expect(model.read(swapped).isSolved).toBe(false);
    expect(() => model.read(swapped).validate()).toThrow(/impossible/);
  });

  test('says that moves commute only when they do', () => {
    for (let trial = 0; trial < 300; trial++) {
      const [a, b] = someMoves(2);
      if (!model.syntax.commutes(a, b)) continue;
      expect(String(model.play(model.solved(), [a, b]))).toBe(
        String(model.play(model.solved(), [b, a])),
      );
    }
  });

  test('sums rotations up in at most two', () => {
    const rotations = someMoves(60).filter(model.syntax.isRotation);
    const net = model.uprightRotation(rotations);
    const undone = model.play(model.solved(), [...rotations, ...net.map(invertMove).reverse()]);
    expect(net.length).toBeLessThanOrEqual(2);
    expect(String(undone)).toBe(String(model.solved()));
  });

  test.each([
    ['', /has 0/],
    ['?'.repeat(200), /has more/],
    ['F F x', /“x” at offset 4/],
    [null, /Expected text/],
  ])('refuses the state %j', (text, message) => {
    expect(() => model.read(text)).toThrow(
      expect.objectContaining({ code: 'invalid-state', message: expect.stringMatching(message) }),
    );
  });
});

test.each([pyraminx, skewb, megaminx])("$name plays Cube Scrambler's example", (model) => {
  const { input } = examples.find(({ puzzle }) => puzzle === model.id);
  const position = model.solved().apply(input);
  expect(position.isSolved).toBe(false);
  expect(position.apply(`(${input})'`).isSolved).toBe(true);
});

test.each([
  { model: pyraminx, moves: 'U l', face: 0, letters: 'RRRFFFLFR' },
  { model: skewb, moves: 'R', face: 1, letters: 'RDDDD' },
  { model: megaminx, moves: 'U', face: 1, letters: 'CCCBBBBBBBB' },
])('$model.name turns clockwise, and lists a face from its top corner', (row) => {
  const { model, moves, face, letters } = row;
  const text = String(model.solved().apply(moves));
  expect(text.slice(face * letters.length, (face + 1) * letters.length)).toBe(letters);
});

/** Their pieces as a permutation of stickers. A centre has one, however it is twisted. */
function stickerPermutation(peer, transformation) {
  const result = [];
  for (const { orbitName, numOrientations } of peer.definition.orbits) {
    const sides = orbitName === 'CENTERS' ? 1 : numOrientations;
    const { permutation, orientationDelta } = transformation[orbitName];
    const first = result.length;
    permutation.forEach((piece, slot) => {
      for (const side of range(sides)) {
        result.push(first + piece * sides + ((side + orientationDelta[slot]) % sides));
      }
    });
  }
  return result;
}

function cycleLengths(permutation) {
  const lengthFrom = (start) => {
    let length = 1;
    for (let at = permutation[start]; at !== start; at = permutation[at]) length++;
    return length;
  };
  return permutation.map((_, start) => lengthFrom(start)).sort((a, b) => a - b);
}
