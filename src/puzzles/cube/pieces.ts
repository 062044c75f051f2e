import { BLANK } from '../../geometry/shape.js';
import type { Vec3 } from '../../geometry/vector.js';
import { axisOf, FACE_LETTERS } from './faces.js';
import { cellOf, faceOf, layerNumber, stickersAt } from './geometry.js';

/** A face letter, `?` for a blank, or `null` on a side that is hidden. */
export type PieceColor = string | null;

export interface CubePiece {
  readonly kind: 'corner' | 'edge' | 'inner';
  /** Its layer on the x, y and z axes. */
  readonly position: Vec3;
  /** The colour that it shows along each axis. */
  readonly colors: readonly [onX: PieceColor, onY: PieceColor, onZ: PieceColor];
}

const KINDS = ['inner', 'edge', 'corner'] as const;

function letterOf(color: number): string {
  return color === BLANK ? '?' : FACE_LETTERS[color];
}

/** The visible pieces, in the order of their first stickers. */
export function piecesOf(stickers: Uint8Array, size: number): CubePiece[] {
  const pieces: CubePiece[] = [];
  for (let sticker = 0; sticker < stickers.length; sticker++) {
    const cell = cellOf(size, sticker);
    const own = stickersAt(size, cell);
    if (own[0] !== sticker) continue;
    const colors: [PieceColor, PieceColor, PieceColor] = [null, null, null];
    for (const each of own) colors[axisOf(faceOf(size, each))] = letterOf(stickers[each]);
    const position: Vec3 = [layerNumber(cell[0]), layerNumber(cell[1]), layerNumber(cell[2])];
    pieces.push({ kind: KINDS[own.length - 1], position, colors });
  }
  return pieces;
}
