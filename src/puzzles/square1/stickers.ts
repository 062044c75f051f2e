/** Stickers keep their numbers: the corners', the edges', and then the equator's. */

import type { Swatch } from '../../geometry/shape.js';
import { range } from '../../util/numbers.js';
import { COLORS } from '../shared/cut/design.js';
import { CORNERS, isCorner, PIECES } from './layout.js';

/** TNoodle's colours: the WCA holds a Square-1 with the darker of red and orange in front. */
export const PALETTE: readonly Swatch[] = [
  { face: 'U', ...COLORS.yellow },
  { face: 'R', ...COLORS.green },
  { face: 'F', ...COLORS.red },
  { face: 'D', ...COLORS.white },
  { face: 'L', ...COLORS.blue },
  { face: 'B', ...COLORS.orange },
];

/** The halves of the equator follow the pieces of the layers. */
export const LEFT_EQUATOR = PIECES;
export const RIGHT_EQUATOR = PIECES + 1;

/** Each piece's faces: its top or bottom if it has one, and then its sides, clockwise. */
const PIECE_FACES = [
  ...['UFL', 'ULB', 'UBR', 'URF', 'DFR', 'DRB', 'DBL', 'DLF'],
  ...['UL', 'UB', 'UR', 'UF', 'DF', 'DR', 'DB', 'DL'],
  ...['FLB', 'BRF'],
];

export function stickersOf(piece: number): number[] {
  const edgesBefore = isCorner(piece) ? 0 : Math.min(piece, PIECES) - CORNERS;
  return range(PIECE_FACES[piece].length).map((face) => 3 * piece - edgesBefore + face);
}

/** Each sticker's colour number, given the piece that each piece is coloured as. */
export function colorsOf(identities: readonly number[]): Uint8Array {
  const faces = [...identities, LEFT_EQUATOR, RIGHT_EQUATOR]
    .map((piece) => PIECE_FACES[piece])
    .join('');
  return Uint8Array.from(faces, (letter) => PALETTE.findIndex(({ face }) => face === letter));
}
