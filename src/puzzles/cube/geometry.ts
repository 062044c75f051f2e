import { add, dot, scale, type Vec3 } from '../../geometry/vector.js';
import { FACES } from './faces.js';

/**
 * A piece's place is a vector from the cube's centre, in piece widths: each component runs from
 * −(N − 1) / 2 to (N − 1) / 2, and so is a half-integer on an even cube.
 */
export type Cell = Vec3;

export function faceOf(size: number, sticker: number): number {
  return Math.floor(sticker / (size * size));
}

export function cellOf(size: number, sticker: number): Cell {
  const { normal, right, down } = FACES[faceOf(size, sticker)];
  const reach = (size - 1) / 2;
  const column = sticker % size;
  const row = Math.floor(sticker / size) % size;
  return add(scale(normal, reach), add(scale(right, column - reach), scale(down, row - reach)));
}

/** The sticker that the piece at `cell` shows on `face`. */
export function stickerAt(size: number, face: number, cell: Cell): number {
  const { right, down } = FACES[face];
  const reach = (size - 1) / 2;
  return (face * size + dot(cell, down) + reach) * size + dot(cell, right) + reach;
}

/** Every sticker of the piece at `cell`, in face order. */
export function stickersAt(size: number, cell: Cell): number[] {
  return FACES.flatMap(({ normal }, face) =>
    dot(cell, normal) === (size - 1) / 2 ? [stickerAt(size, face, cell)] : [],
  );
}

/** A cell's component as the API numbers layers: −⌊N/2⌋ to ⌊N/2⌋, with no 0 on an even cube. */
export function layerNumber(component: number): number {
  return Math.sign(component) * Math.ceil(Math.abs(component)) || 0;
}

/** The inverse of `layerNumber`, or `undefined` if the cube has no such layer. */
export function layerComponent(size: number, layer: number): number | undefined {
  if (!Number.isInteger(layer) || Math.abs(layer) > size / 2) return undefined;
  if (size % 2 === 1) return layer;
  return layer === 0 ? undefined : layer - Math.sign(layer) / 2;
}
