/** A half of a layer is packed in 24 bits: four for the piece in each slot, the first lowest. */

import { HALF_SLOTS, type Slots } from '../../puzzles/square1/layout.js';
import { range } from '../../util/numbers.js';

export const HALVES = 4;
export const PIECE_BITS = 4;
const HALF_BITS = HALF_SLOTS * PIECE_BITS;
const HALF_MASK = 2 ** HALF_BITS - 1;

export function halvesOf(slots: Slots): number[] {
  return range(HALVES).map((half) =>
    slots
      .slice(half * HALF_SLOTS, (half + 1) * HALF_SLOTS)
      .reduceRight((bits, piece) => (bits << PIECE_BITS) | piece),
  );
}

/** What lies in the place of `half` once its layer has turned by 0 to 11 steps. */
export function turnHalf(half: number, otherHalf: number, steps: number): number {
  if (steps >= HALF_SLOTS) return turnHalf(otherHalf, half, steps - HALF_SLOTS);
  const bits = steps * PIECE_BITS;
  return ((half << bits) | (otherHalf >> (HALF_BITS - bits))) & HALF_MASK;
}

/** The eight pieces of a square layer in 32 bits. Slots 0, 2, 3 and 5 of a half show all four. */
export function packLayer(firstHalf: number, secondHalf: number): number {
  return piecesOf(firstHalf) | (piecesOf(secondHalf) << 16);
}

function piecesOf(half: number): number {
  return (half & 0xf) | ((half >> 4) & 0xff0) | ((half >> 8) & 0xf000);
}
