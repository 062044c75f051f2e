import type { Facet } from '../../geometry/shape.js';
import { add, type Vec3 } from '../../geometry/vector.js';

export interface PrismStickers {
  readonly top?: number;
  /** Side `n` stands on the edge from corner `n` of the base to the next. */
  readonly sides?: readonly (number | undefined)[];
}

/** The facets swept out by moving `base` along `rise`, seen from whose tip it runs anticlockwise. */
export function prism(base: readonly Vec3[], rise: Vec3, stickers: PrismStickers = {}): Facet[] {
  const top = base.map((corner) => add(corner, rise));
  const sides = base.map((corner, at) => {
    const next = (at + 1) % base.length;
    return facet([corner, base[next], top[next], top[at]], stickers.sides?.[at]);
  });
  return [facet(top, stickers.top), facet([...base].reverse()), ...sides];
}

function facet(corners: readonly Vec3[], sticker?: number): Facet {
  return sticker === undefined ? { corners } : { corners, sticker };
}
