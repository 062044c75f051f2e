import { readChoice } from '../../../core/options.js';
import { range } from '../../../util/numbers.js';
import { B, D, F, L, R, U } from '../faces.js';
import type { CubeState } from '../state.js';
import { DFAVA, piecesInFrame } from './coordinate-frames.js';
import { writeFacelets } from './facelets.js';
import { writeC3Cube } from './write-c3cube.js';

export const CUBE_FORMATS = ['facelets', 'net', 'vectors', 'c3cube'] as const;
export type CubeFormat = (typeof CUBE_FORMATS)[number];

function writeNet(cube: CubeState): string {
  const { size } = cube;
  const facelets = writeFacelets(cube.stickers);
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

/** dfava/cube's list, in which a colour has the sign of the wall that it faces. */
function writeVectors(cube: CubeState): string {
  const pieces = piecesInFrame(DFAVA, cube).map(({ position, colors }) => {
    const signed = colors.map((color, axis) =>
      color && position[axis] < 0 ? `-${color}` : (color ?? 0),
    );
    return `{[${position.join(' ')}] [${signed.join(' ')}]}`;
  });
  return `[${pieces.join(' ')}]`;
}

const WRITERS: Record<CubeFormat, (cube: CubeState) => string> = {
  facelets: (cube) => writeFacelets(cube.stickers),
  net: writeNet,
  vectors: writeVectors,
  c3cube: writeC3Cube,
};

export function writeCube(cube: CubeState, format: CubeFormat | undefined): string {
  return WRITERS[readChoice('format', format, CUBE_FORMATS)](cube);
}
