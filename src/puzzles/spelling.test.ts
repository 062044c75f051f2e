import { puzzles } from 'cubing/puzzles';
import { describe, expect, test } from 'vitest';
import { readAlgorithm } from '../notation/algorithm.js';
import { writeAll } from '../notation/moves.js';
import { loadKit, PUZZLES } from '../registry/puzzles.js';
import { SCRAMBLERS } from '../registry/scramblers.js';
import { range } from '../util/numbers.js';
import { pick, seededRandom } from '../util/random.js';
import { cubeModel } from './cube/cube.js';
import { pyraminx } from './pyraminx/index.js';
import { movesOf } from './shared/cut/mechanism.js';

function respell({ syntax }, text, spelling, notation?) {
  const warnings = [];
  const onWarning = ({ code }) => warnings.push(code);
  const { moves } = readAlgorithm(syntax, text, { notation, onWarning });
  return [writeAll(syntax, moves, spelling), ...warnings];
}

test.each([
  [3, "M E' S2 2R 2U 2B' Rw x", "M E' S2 M' E' S Rw x", "2L 2D' 2F2 2R 2U 2B' Rw x"],
  [4, 'M 2-3Uw s 2R', "m e' s 2R", '2-3Lw 2-3Uw 2-3Fw 2R'],
  [5, 'M 3R m 2L 2-3Lw', "M M' m 2L 2-3Lw", '3L 3R 2-4Lw 2L 2-3Lw'],
  [6, 'm 3-4Lw 3L', 'm 3-4Lw 3L', '2-5Lw 3-4Lw 3L'],
  [2, 'R 2L Rw', 'R 2L x', 'R 2L x'],
])('a cube of size %i spells %s', (size, text, common, sign) => {
  expect(respell(cubeModel(size), text, 'common')).toEqual([common]);
  expect(respell(cubeModel(size), text, 'sign')).toEqual([sign]);
});

describe("a Pyraminx's faces", () => {
  test('have common names', () => {
    expect(respell(pyraminx, "Dw Fw' Lw Rw' y", 'common')).toEqual(["D F' BL BR' y"]);
  });

  test('are the moves that cubing.js gives those names', async () => {
    const peer = await puzzles.pyraminx.kpuzzle();
    for (const text of ["D U' Uv", "F B' Bv", "BL R' Rv", "BR L' Lv"]) {
      expect(peer.algToTransformation(text).isIdentityTransformation()).toBe(true);
      expect(String(pyraminx.solved().apply(text))).toBe(String(pyraminx.solved()));
    }
  });

  test.each([
    ['BL', ['Lw']],
    ["U BL' BR2 R", ["U Lw' Rw' R"]],
    ['[BR, U]', ["Rw U Rw' U'"]],
    ['Layers: BL U // RU blue', ['Lw U']],
    ["UBL'R BRU", ["U B L' R B R U"]],
    ['BLw BRv', ['B Lw B Rv']],
    ["BL UR'", ["B L U R'", 'two-moves']],
    ["R'U\nBR", ["R' U B R", 'two-moves']],
    ['(BL)2', ['B L B L', 'two-moves']],
  ])('are told from moves with no spaces in %j', (text, expected) => {
    expect(respell(pyraminx, text, 'sign')).toEqual(expected);
  });

  test("are never read in the WCA's notation", () => {
    expect(respell(pyraminx, 'U BL', 'sign', 'wca')).toEqual(['U B L']);
  });
});

async function randomMovesOf(id, model, random) {
  const length = 1 + random(12);
  if (model.size) {
    return range(length).map(() => {
      const [outer, inner] = [1 + random(model.size), 1 + random(model.size)].sort((a, b) => a - b);
      return { face: random(6), outer, inner, amount: pick(random, [1, 2, 3, -1, -2, -3]) };
    });
  }
  if (model.mechanism) {
    return range(length).map(() => pick(random, model.mechanism.design.layers.flatMap(movesOf)));
  }
  const { randomMoves } = await SCRAMBLERS[id].loadRandomMoves();
  return readAlgorithm(model.syntax, randomMoves(random, { length })).moves;
}

test.each([
  ...range(8).map((step) => ['cube', step + 2]),
  ...Object.keys(PUZZLES).map((id) => [id, undefined]),
])('the common spelling of a %s (size %s) reads back with no warning', async (id, size) => {
  const model = (await loadKit(id)).model(size);
  const random = seededRandom(`spelling ${id} ${size}`);
  for (let trial = 0; trial < 200; trial++) {
    const moves = await randomMovesOf(id, model, random);
    const text = writeAll(model.syntax, moves, 'common');
    for (const notation of ['sign', 'slice']) {
      expect(respell(model, text, 'common', notation)).toEqual([text]);
      expect(String(model.solved().apply(text, { notation }))).toBe(
        String(model.play(model.solved(), moves)),
      );
    }
  }
});
