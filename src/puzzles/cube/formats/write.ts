import { readChoice } from '../../../core/options.js';
import { range } from '../../../core/numbers.js';
import type { Cube } from '../cube.js';
import { B, D, F, L, R, U } from '../faces.js';

export const CUBE_FORMATS = ['facelets', 'net', 'vectors', 'c3cube'] as const;
export type CubeFormat = (typeof CUBE_FORMATS)[number];

function writeNet(cube: Cube): string {
  const { size } = cube;
  const facelets = String(cube);
  const rowsOf = (...faces: number[]): string[] =>
    range(size).map((row) =>
      faces
        .map((face) => (face * size + row) * size)
        .map((at) => facelets.slice(at, at + size))
        .join(' '),
    );
  const indent = (row: string): string => ' '.repeat(size + 1) + row;
  return [...rowsOf(U).map(indent), ...rowsOf(L, F, R, B), ...rowsOf(D).map(indent)].join('\n');
}

export function writeCube(cube: Cube, format: CubeFormat | undefined): string {
  return readChoice('format', format, CUBE_FORMATS) === 'net' ? writeNet(cube) : String(cube);
}
