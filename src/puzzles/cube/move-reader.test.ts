import { describe, expect, it } from 'vitest';
import cases from '../../../test/cases/notation.json';
import { loadPuzzle } from '../../api/load-puzzle.js';
import { Cube } from './index.js';

describe('moves as people write them', () => {
  it.each(cases)('reads $input on size $size', ({ size, input, means, warns, code, notation }) => {
    const warnings = [];
    const read = () =>
      Cube.solved(size).apply(input, { notation, onWarning: (each) => warnings.push(each) });
    if (code) {
      expect(read).toThrow(expect.objectContaining({ name: 'CubeError', code }));
      return;
    }
    expect(String(read())).toBe(String(Cube.solved(size).apply(means)));
    expect(warnings.length > 0).toBe(warns ?? false);
  });
});

describe('more of each kind', () => {
  const expand = async (size, text, options) =>
    (await loadPuzzle('cube', { size })).expand(text, options);

  it.each([
    [3, 'R′ U‘ ｘ２ F³', "R' U' x2 F'"],
    [3, "(R U)2' [R, U]2", "U' R' U' R' R U R' U' R U R' U'"],
    [3, "[R: U]' (R U)^-1 3x(F)", "R U' R' U' R' F F F"],
    [3, "First pair: RUR'\n- F2\n3) D", "R U R' F2 D"],
    [3, 'R U: F\nD', "R U F U' R' D"],
    [3, "M2UM2 rU'r'", "2L2 U 2L2 Rw U' Rw'"],
    [5, "Rw2'3Uw RW 2-3R Lv", "Rw2 3Uw Rw 2-3Rw x'"],
    [3, 'Z perm: R\nF2L #1: U\nX CROSS: (F)2x (D) 2×', 'R U F F D D'],
    [5, 'Z(0, -1) X(-2,5)', '3U B'],
    [1000, "500R' 2-999Uw2", "500R' 2-999Uw2"],
  ])('reads, on size %i, %j', async (size, text, means) => {
    expect(await expand(size, text)).toBe(means);
  });

  it.each([
    [3, "U' 4L2 U", 3, '4L2'],
    [3, '\ufeffR\u200b Q', 4, 'Q'],
    [3, 'R red U', 2, 'red'],
    [3, 'R [U, F) D', 2, '['],
    [3, 'R /* open', 2, '/*'],
    [3, 'https://example.com/?alg=R', 0, 'https'],
    [3, 'R U Q: F', 4, 'Q'],
    [3, 'R U ×3', 4, '×3'],
    [3, 'R 😀', 2, '😀'],
    [4, 'X(0)', 0, 'X(0)'],
  ])('points, on size %i, into %j', async (size, input, offset, text) => {
    await expect(expand(size, input)).rejects.toMatchObject({
      code: 'invalid-move',
      offset,
      text,
      suggestion: expect.any(String),
    });
  });

  it.each([
    ['(R U) x3', 'repeat'],
    ['Z: M2 U', 'conjugate'],
    ["F: R' U'\nT: R U", 'conjugate'],
    ["F: R U R' U'", undefined],
  ])('warns of %j as %s', async (text, code) => {
    const codes = [];
    await expand(3, text, { onWarning: (warning) => codes.push(warning.code) });
    expect(codes).toEqual(code ? [code] : []);
  });

  it.each(['r', 'M', '2R', '4Rw', '1Rw', 'R3', 'X'])(
    'refuses %s in strict WCA notation',
    async (text) => {
      await expect(expand(4, text, { notation: 'wca' })).rejects.toMatchObject({
        code: 'invalid-move',
      });
      expect(await expand(4, "3Rw2 Uw' y F", { notation: 'wca' })).toBe("3Rw2 Uw' y F");
    },
  );
});
