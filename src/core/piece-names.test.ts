import { describe, expect, it } from 'vitest';
import { cubeModel } from '../puzzles/cube/cube.js';
import { megaminx } from '../puzzles/megaminx/index.js';
import { pyraminx } from '../puzzles/pyraminx/index.js';
import { skewb } from '../puzzles/skewb/index.js';
import { piecesNamed, readPieceList } from './piece-names.js';

const stickersOf = (model, name) => piecesNamed(model, name)?.stickers;

describe('piece names', () => {
  it('finds a 3x3’s pieces, in any order and case of their faces', () => {
    const cube = cubeModel(3);
    expect(stickersOf(cube, 'U')).toEqual([4]);
    expect(piecesNamed(cube, 'FU')).toEqual({ stickers: [7, 19], face: 2 });
    expect(stickersOf(cube, 'UFR')).toEqual([8, 9, 20]);
    expect(stickersOf(cube, 'rfu')).toEqual([8, 9, 20]);
    expect(stickersOf(cube, 'U*')).toHaveLength(21);
    expect(stickersOf(cube, '*')).toHaveLength(54);
    for (const name of ['', 'UD', 'UU', 'UFRL', 'Q', '**']) {
      expect(stickersOf(cube, name)).toBeUndefined();
    }
  });

  it.each([4, 7, 8, 11])('means all that a piece of a size %i cube reduces to', (size) => {
    const cube = cubeModel(size);
    const area = size * size;
    const inner = Array.from({ length: size - 2 }, (_, at) => at + 1);
    expect(stickersOf(cube, 'UFR')).toEqual([area - 1, area, 2 * area + size - 1]);
    expect(stickersOf(cube, 'UF')).toEqual([
      ...inner.map((at) => area - size + at),
      ...inner.map((at) => 2 * area + at),
    ]);
    expect(stickersOf(cube, 'B')).toHaveLength((size - 2) ** 2);
    expect(stickersOf(cube, 'L*')).toHaveLength(area + 4 * size);
  });

  it.each([
    [cubeModel(2), { UFR: 3, UF: undefined, 'D*': 12 }],
    [pyraminx, { FL: 2, FLR: 6, F: undefined, 'D*': 24 }],
    [skewb, { U: 1, UFR: 3, UF: undefined, 'U*': 13 }],
    [megaminx, { FR: 1, RF: 2, 'F-R': 2, UFR: 3, DFR: 2, FRFR: 3, UBRBL: 3, 'U*': 26 }],
  ])('counts the stickers of other puzzles’ pieces %#', (model, counts) => {
    for (const [name, count] of Object.entries(counts)) {
      expect(stickersOf(model, name)?.length, name).toBe(count);
    }
  });

  it('reads a list with values, and points at a bad name', () => {
    const read = (text) => readPieceList('mask', text, cubeModel(3));
    const entries = read(' *:x U,UF:rgb(1, 2, calc(3 + 4))\nUFR:★ D:');
    expect(entries.map(({ value }) => value)).toEqual([
      'x',
      undefined,
      'rgb(1, 2, calc(3 + 4))',
      '★',
      '',
    ]);
    expect(() => read('UF UD:h')).toThrow(
      expect.objectContaining({ code: 'invalid-option', offset: 3, text: 'UD:h' }),
    );
  });
});
