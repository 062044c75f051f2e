import type { Piece, PieceBody, Spin } from '../../geometry/shape.js';
import { add, ORIGIN, scale, type Vec3 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { prism } from '../shared/prism.js';
import { TWELFTH } from '../shared/twelfths.js';
import { EQUATOR_RIM, HALF_EDGE, posesOf, rimOf, SLASH_AXIS, UP } from './geometry.js';
import { BOTTOM, HALF_SLOTS, LAYER_SLOTS, PIECES, TOP } from './layout.js';
import type { Square1Move } from './move.js';
import type { Square1State } from './state-text.js';
import { LEFT_EQUATOR, RIGHT_EQUATOR, stickersOf } from './stickers.js';

/** The equator reaches this far above and below the middle: it is as thick as an edge is wide. */
export const EQUATOR_REACH = HALF_EDGE;
/** Less than a cube's, since rounding eats far into a sharp tip. */
const BEVEL = 0.045;

/** Outlines and their stickers are listed clockwise, and a prism's base runs the other way. */
function baseAt(height: number, outline: readonly Vec3[]): Vec3[] {
  return outline.map((point) => add(point, scale(UP, height))).reverse();
}

function wedge(piece: number): Piece {
  const [top, ...sides] = stickersOf(piece);
  const base = baseAt(EQUATOR_REACH, [ORIGIN, ...rimOf(piece)]);
  const facets = prism(base, scale(UP, 1 - EQUATOR_REACH), { top, sides: sides.reverse() });
  return [{ facets, bevel: BEVEL }];
}

function equatorHalf(piece: number): Piece {
  const sides = stickersOf(piece).reverse();
  const base = baseAt(-EQUATOR_REACH, EQUATOR_RIM);
  return [{ facets: prism(base, scale(UP, 2 * EQUATOR_REACH), { sides }), bevel: BEVEL }];
}

function spinsOf({ slots }: Square1State, move: Square1Move): Spin[] {
  const piecesFrom = (slot: number): number[] => [
    ...new Set(slots.slice(slot, slot + LAYER_SLOTS)),
  ];
  if (move.kind === 'slash') {
    const pieces = [...piecesFrom(HALF_SLOTS), RIGHT_EQUATOR];
    return [{ pieces, axis: SLASH_AXIS, angle: -move.halves * Math.PI }];
  }
  return [
    { pieces: piecesFrom(TOP), axis: UP, angle: -move.top * TWELFTH },
    { pieces: piecesFrom(BOTTOM), axis: UP, angle: move.bottom * TWELFTH },
  ].filter(({ angle }) => angle !== 0);
}

/** Every wedge is modelled in slot 0, and both halves of the equator on the left. */
export function square1Body(): PieceBody<Square1State, Square1Move> {
  return {
    kind: 'pieces',
    pieces: [...range(PIECES).map(wedge), ...[LEFT_EQUATOR, RIGHT_EQUATOR].map(equatorHalf)],
    poses: posesOf,
    spins: spinsOf,
  };
}
