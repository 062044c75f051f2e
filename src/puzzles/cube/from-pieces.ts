/** Builds a cube's stickers from a list of its pieces. */

import { CubeError } from '../../core/errors.js';
import { BLANK } from '../../geometry/shape.js';
import { axisOf, FACE_LETTERS } from './faces.js';
import { faceOf, layerComponent, stickersAt } from './geometry.js';
import type { CubePiece, PieceColor } from './pieces.js';
import { checkSize, sizeOfStickers } from './size.js';

const UNSET = 255;

export type PieceInput = Pick<CubePiece, 'position' | 'colors'>;

/** Unset stickers for the cube that has this many pieces; `undefined` if no cube has. */
export function allocateStickers(count: number): Uint8Array | undefined {
  const size = 1 + Math.sqrt((count - 2) / 6);
  if (!Number.isInteger(size) || size < 2) return undefined;
  return new Uint8Array(6 * checkSize(size) ** 2).fill(UNSET);
}

/** Writes a piece's stickers, or returns what is wrong with it. `alphabet` names the colours. */
export function putPiece(
  stickers: Uint8Array,
  position: readonly number[],
  colors: readonly (PieceColor | undefined)[],
  alphabet: string,
): string | undefined {
  const size = sizeOfStickers(stickers);
  const [x, y, z] = position.map((layer) => layerComponent(size, layer));
  const own =
    x === undefined || y === undefined || z === undefined ? [] : stickersAt(size, [x, y, z]);
  if (own.length === 0) return `is not on the surface of a ${size}x${size}`;
  if (stickers[own[0]] !== UNSET) return 'is in the same place as another piece';
  if (colors.filter((color) => color != null).length > own.length) {
    return 'has a colour on a hidden side';
  }
  for (const sticker of own) {
    const name = colors[axisOf(faceOf(size, sticker))];
    const color = name === '?' ? BLANK : name?.length === 1 ? alphabet.indexOf(name) : -1;
    if (color < 0) return 'lacks one of the six colours on a side that shows';
    stickers[sticker] = color;
  }
  return undefined;
}

function isTriple(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) && value.length === 3;
}

export function stickersOfPieces(pieces: readonly PieceInput[]): Uint8Array {
  const count = Array.isArray(pieces) ? pieces.length : 0;
  const stickers = allocateStickers(count);
  if (!stickers) throw new CubeError('invalid-state', `No cube has ${count} pieces: a 3x3 has 26.`);
  pieces.forEach((piece: Partial<PieceInput> | null, index) => {
    const problem =
      isTriple(piece?.position) && isTriple(piece.colors)
        ? putPiece(stickers, piece.position, piece.colors, FACE_LETTERS)
        : 'needs a position and colors, three values each';
    if (problem) throw new CubeError('invalid-state', `Piece ${index} ${problem}.`);
  });
  return stickers;
}
