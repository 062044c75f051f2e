import type { Spelling } from '../../core/syntax.js';
import { mod } from '../../util/numbers.js';
import { axisOf, FACE_LETTERS, opposite, POSITIVE_FACES } from './faces.js';
import { layerComponent } from './geometry.js';

/** A turn of adjacent layers, counted inward from `face`, whose own layer is 1. */
export interface CubeMove {
  readonly face: number;
  readonly outer: number;
  readonly inner: number;
  /** Quarter turns clockwise, looking at `face`. Its sign is kept for the animation. */
  readonly amount: number;
}

/** A move about an axis: layers count from 0 at its negative end, and turns are anticlockwise. */
export interface BlockTurn {
  readonly axis: number;
  readonly first: number;
  readonly last: number;
  readonly quarters: number;
}

export function faceTurn(face: number, amount: number): CubeMove {
  return { face, outer: 1, inner: 1, amount };
}

export function invertMove(move: CubeMove): CubeMove {
  return { ...move, amount: -move.amount };
}

export function blockOf(size: number, { face, outer, inner, amount }: CubeMove): BlockTurn {
  const axis = axisOf(face);
  return POSITIVE_FACES[axis] === face
    ? { axis, first: size - inner, last: size - outer, quarters: -amount }
    : { axis, first: outer - 1, last: inner - 1, quarters: amount };
}

/** Names a block from the nearer face, or from R, U or F when it is central. */
export function moveOf(size: number, { axis, first, last, quarters }: BlockTurn): CubeMove {
  const face = POSITIVE_FACES[axis];
  return first >= size - 1 - last
    ? { face, outer: size - last, inner: size - first, amount: -quarters }
    : { face: opposite(face), outer: first + 1, inner: last + 1, amount: quarters };
}

export function isRotation(size: number, move: CubeMove): boolean {
  return move.outer === 1 && move.inner === size;
}

const SUFFIXES = ['4', '', '2', "'"];

/** SiGN, with the WCA's spelling of wide moves. `common` also names central slices by letter. */
export function writeMove(size: number, move: CubeMove, spelling?: Spelling): string {
  const { face, outer, inner, amount } = move;
  const { axis, quarters } = blockOf(size, move);
  if (isRotation(size, move)) return 'xyz'[axis] + SUFFIXES[mod(-quarters, 4)];
  if (spelling === 'common' && outer + inner === size + 1 && (outer === inner || outer === 2)) {
    // M and E turn as L and D do, against x and y; S turns as F does, with z.
    const letters = outer === inner ? 'MES' : 'mes';
    return letters[axis] + SUFFIXES[mod(axis === 2 ? -quarters : quarters, 4)];
  }
  const letter = FACE_LETTERS[face];
  const suffix = SUFFIXES[mod(amount, 4)];
  if (outer === inner) return `${outer > 1 ? outer : ''}${letter}${suffix}`;
  if (outer > 1) return `${outer}-${inner}${letter}w${suffix}`;
  return `${inner > 2 ? inner : ''}${letter}w${suffix}`;
}

export function writeMoves(size: number, moves: readonly CubeMove[]): string {
  return moves.map((move) => writeMove(size, move)).join(' ');
}

/** A turn of the layer that the API numbers `layer`, or `undefined` if the cube has none such. */
export function blockOfLayer(
  size: number,
  axis: number,
  layer: number,
  quarters: number,
): BlockTurn | undefined {
  const component = layerComponent(size, layer);
  if (component === undefined) return undefined;
  const index = component + (size - 1) / 2;
  return { axis, first: index, last: index, quarters };
}
