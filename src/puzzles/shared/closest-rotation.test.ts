import { describe, expect, test } from 'vitest';
import { readAlgorithm } from '../../notation/algorithm.js';
import { invertAll, writeAll } from '../../notation/moves.js';
import { range } from '../../util/numbers.js';
import { pick, seededRandom } from '../../util/random.js';
import { cubeModel } from '../cube/cube.js';
import { cellOf, faceOf } from '../cube/geometry.js';
import { megaminx } from '../megaminx/index.js';
import { pyraminx } from '../pyraminx/index.js';
import { skewb } from '../skewb/index.js';

const movesOf = (model, text) => readAlgorithm(model.syntax, text).moves;
const rotationOf = (model, text) =>
  writeAll(model.syntax, model.uprightRotation(movesOf(model, text)));

/** The stickers of `part` that are not solved in the case that the algorithm solves. */
function unsolvedIn(size, text, part) {
  const model = cubeModel(size);
  const moves = movesOf(model, text);
  const setUp = [...model.uprightRotation(moves), ...invertAll(model.syntax, moves)];
  const { stickers } = model.play(model.solved(), setUp);
  const reach = (size - 1) / 2;
  return range(stickers.length).filter(
    (at) => part(cellOf(size, at).map((step) => step / reach)) && stickers[at] !== faceOf(size, at),
  );
}

const lowerLayers = ([, y]) => y < 1;
const rouxBlocks = ([x, y]) => x !== 0 && y < 1;
const allButFrontRightSlot = ([x, y, z]) => y < 1 && (x < 1 || z < 1);

const CASES = [
  [
    'OLL',
    3,
    lowerLayers,
    [
      "r U R' U' r' F R F'",
      "r U R' U R U2 r'",
      "f R U R' U' f'",
      "R U R' U' M' U R U' r'",
      "r U R' U' M U R U' R'",
      "M U R U R' U' M' R' F R F'",
      "r' R2 U R' U r U2 r' U M'",
      "l' U2 L U L' U l",
      "R U R' U R d' R U' R' F'",
      "r U R' U' M2 U R U' R' U' M'",
      "S R U R' U' R' F R f'",
      "x' R U R' D R U' R' D'",
      "F R U R' d R' U' R U' R'",
    ],
  ],
  [
    'PLL',
    3,
    lowerLayers,
    [
      "x R' U R' D2 R U' R' D2 R2",
      "l' U R' D2 R U' R' D2 R2",
      'M2 U M2 U2 M2 U M2',
      "M2 U M2 U M' U2 M2 U2 M'",
      "M2 U M U2 M' U M2",
      "x' R U' R' D R U R' D' R U R' D R U' R' D'",
      "R2 u R' U R' U' R u' R2 y' R' U R",
      "R' U R' d' R' F' R2 U' R' U R' F R F",
      "z U R' D R2 U' R D' U R' D R2 U' R D'",
      "x R2 F R F' R U2 r' U r U2",
      "R2 U R' U R' U' R U' R2 U' D R' U R D'",
    ],
  ],
  [
    'F2L',
    3,
    allButFrontRightSlot,
    ["d R' U' R", "y' R' U' R", "R U' R' d R' U R", "M U r U' r' U' M'", "y U' L' U L"],
  ],
  [
    'Roux',
    3,
    rouxBlocks,
    [
      "M' U M'",
      "r U R' U' R' F R F'",
      "R U R' U' R' F R F' M'",
      "r U' r2 D' r U r' D r2 U r'",
      "R U2 R' U' R U' r'",
      "M' U M' U M' U2 M'",
      "M U M' U2 M",
      "M'",
      'M2 U2',
    ],
  ],
  [
    '4x4 parity',
    4,
    lowerLayers,
    [
      "Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 Rw' U2 Rw U2 Rw' U2 Rw'",
      '2R2 U2 2R2 Uw2 2R2 Uw2',
      "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2",
    ],
  ],
  ['5x5 parity', 5, lowerLayers, ["Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 3Rw' U2 Rw U2 Rw' U2 Rw'"]],
  [
    '6x6 parity',
    6,
    lowerLayers,
    ["3Rw U2 x 3Rw U2 3Rw U2 3Rw' U2 3Lw U2 3Rw' U2 3Rw U2 3Rw' U2 3Rw'"],
  ],
  [
    '2x2',
    2,
    lowerLayers,
    [
      "R U R' U R U2 R'",
      "R' F R' B2 R F' R' B2 R2",
      "L' U R' D2 R U' R' D2 R2",
      "R U' R' U' F2 U' R U R' D R2",
      "F R' F' R U2 R U2 R'",
      "R U R' U' L' U R U'",
    ],
  ],
];

describe.each(CASES)('a case of %s', (_, size, part, algorithms) => {
  test.each(algorithms)('is upright for %s, whatever follows it', (algorithm) => {
    for (const before of ['', 'U', 'U2']) {
      for (const after of ['', 'x', "y'", 'z2', 'x y']) {
        expect(unsolvedIn(size, `${before} ${algorithm} ${after}`, part)).toEqual([]);
      }
    }
  });
});

test.each([
  [2, 'R', ''],
  [2, "x R L'", 'x2'],
  [3, "U D'", ''],
  [3, "y R L'", 'y'],
  [3, 'r', 'x'],
  [4, 'Rw', ''],
  [4, "Rw Lw'", 'x'],
  [1000, "500Rw U2 x 500Rw U2 500Rw U2 500Rw' U2 500Lw U2 500Rw' U2 500Rw U2 500Rw' U2 500Rw'", ''],
  [999, "M' U M'", ''],
  [999, '998Rw', 'x'],
])('on a cube of size %i, %s amounts to %j', (size, text, rotation) => {
  expect(rotationOf(cubeModel(size), text)).toBe(rotation);
});

test.each([3, 5])('a scramble of size %i keeps its centres at home', (size) => {
  const random = seededRandom('upright');
  const names = "R U F' L D2 B Rw Uw' Fw2 M E' S x y".split(' ');
  const centres = (cell) => cell.filter((step) => step === 0).length === 2;
  for (let trial = 0; trial < 200; trial++) {
    const text = range(40)
      .map(() => pick(random, names))
      .join(' ');
    expect(unsolvedIn(size, text, centres)).toEqual([]);
  }
});

test.each([
  ['R', '', skewb],
  ["R' L R L' y", 'y', skewb],
  ["F B'", 'Fv', skewb],
  ["U Dw'", 'y', pyraminx],
  ["U D'", '', megaminx],
])('on another puzzle, %s amounts to %j', (text, rotation, model) => {
  const after = (moves) => String(model.solved().apply(moves));
  expect(after(rotationOf(model, text))).toBe(after(rotation));
});
