import { unsolvable } from '../../core/errors.js';
import { add, dot, type Vec3 } from '../../geometry/vector.js';
import { Mechanism } from '../shared/cut/mechanism.js';
import { placementOf, relabelByOrientation, type Placement } from '../shared/cut/pieces.js';
import type { Slot } from '../shared/cut/surface.js';
import { checkParity, checkTwists } from '../shared/cut/validate.js';
import { SKEWB } from './design.js';

export const mechanism = new Mechanism(SKEWB);
export const [CORNERS, CENTRES] = mechanism.kinds;

/** A corner's coordinates, each 1 or −1. */
function cornerOf(slot: Slot): Vec3 {
  return slot.map((sticker) => SKEWB.faces[mechanism.solved[sticker]].normal).reduce(add);
}

/** The corners fall in two tetrads, which turns never mix. Each lists its two top ones first. */
const TETRADS = [1, -1].map((sign) =>
  CORNERS.filter((slot) => cornerOf(slot).reduce((a, b) => a * b) === sign).sort(
    (a, b) => cornerOf(b)[1] - cornerOf(a)[1],
  ),
);

/** The stickers of the corner that the WCA's four turns leave alone. */
export const FRONT = CORNERS.filter((slot) => dot(cornerOf(slot), [1, 1, 1]) === 3).flat();

/** Renames the colours so that the front corner is solved, however the puzzle is held. */
export function relabelByFrontCorner(colors: Uint8Array): Uint8Array {
  return relabelByOrientation(mechanism, colors, (named) =>
    FRONT.every((sticker) => named[sticker] === mechanism.solved[sticker]),
  );
}

/** 0, 1 or 2 as the two corners that belong on top share a face across y, z or x. */
function tiltOf({ slots, pieces }: Placement): number {
  const [a, b] = [0, 1].map((piece) => cornerOf(slots[pieces.indexOf(piece)]));
  return [1, 2, 0].findIndex((axis) => a[axis] === b[axis]);
}

export function checkSolvable(given: Uint8Array): void {
  const keepsTetrads = (named: Uint8Array): boolean =>
    placementOf(mechanism, named, TETRADS[0]).pieces.filter((piece) => piece >= 0).length >= 2;
  const colors = relabelByOrientation(mechanism, given, keepsTetrads);
  const [front, back] = TETRADS.map((slots) => placementOf(mechanism, colors, slots));
  const misplaced = [front, back].flatMap(({ slots, pieces }) =>
    slots.filter((_, slot) => pieces[slot] < 0).flat(),
  );
  if (misplaced.length > 0) {
    throw unsolvable('parity', 'Neighbouring corners are swapped.', misplaced);
  }
  checkParity(front, 'corners');
  checkParity(back, 'corners');
  // A turn twists one corner of a tetrad, and tilts the other tetrad by as much.
  checkTwists(front, (2 * tiltOf(back)) % 3);
  checkTwists(back, tiltOf(front));
  checkParity(placementOf(mechanism, colors, CENTRES), 'centres');
}
