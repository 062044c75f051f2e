import { unsolvable } from '../../core/errors.js';
import { range, sum } from '../../util/numbers.js';
import { Mechanism } from '../shared/cut/mechanism.js';
import { placementOf, relabelByOrientation, twisted } from '../shared/cut/pieces.js';
import type { Slot } from '../shared/cut/surface.js';
import { checkParity } from '../shared/cut/validate.js';
import { FTO } from './design.js';

export const mechanism = new Mechanism(FTO);

/**
 * The faces fall in two tetrads, like the squares of a chessboard, and no turn takes a sticker from
 * one to the other. This tells U, F, BL and BR from R, L, B and D.
 */
export function isInUpTetrad(face: number): boolean {
  return ['U', 'F', 'BL', 'BR'].includes(FTO.faces[face].face);
}

function startingInUpTetrad(slot: Slot): Slot {
  return isInUpTetrad(mechanism.solved[slot[0]]) ? slot : [...slot.slice(1), slot[0]];
}

/** Corners and edges start in U's tetrad, so that turns only ever twist a piece by two stickers. */
export const [CORNERS, EDGES, TRIANGLES] = mechanism.kinds.map((slots) =>
  slots.map(startingInUpTetrad),
);

/** The corner between U, R, F and L. */
export const FRONT = CORNERS.filter((slot) => slot.every((at) => mechanism.solved[at] < 4)).flat();

function inWrongTetrad(colors: Uint8Array): number[] {
  return range(colors.length).filter(
    (sticker) => isInUpTetrad(colors[sticker]) !== isInUpTetrad(mechanism.solved[sticker]),
  );
}

/** Renames the colours so that most are in their own tetrad, however the puzzle is held. */
export function relabelByTetrads(colors: Uint8Array): Uint8Array {
  const fits = (named: Uint8Array): boolean => 2 * inWrongTetrad(named).length <= named.length;
  return relabelByOrientation(mechanism, colors, fits);
}

export function checkSolvable(given: Uint8Array): void {
  const colors = relabelByTetrads(given);
  const strays = inWrongTetrad(colors);
  const faults = [
    { slots: CORNERS, reason: 'twist', message: 'A corner is twisted by a quarter turn.' },
    { slots: EDGES, reason: 'flip', message: 'An edge is flipped.' },
    {
      slots: TRIANGLES,
      reason: 'pieces',
      message: 'A triangle is on a face that it cannot reach.',
    },
  ] as const;
  for (const { slots, reason, message } of faults) {
    const stickers = slots.flat().filter((sticker) => strays.includes(sticker));
    if (stickers.length > 0) throw unsolvable(reason, message, stickers);
  }
  const corners = placementOf(mechanism, colors, CORNERS);
  if (sum(corners.twists) % 4 !== 0) {
    throw unsolvable('twist', 'A corner is twisted by a half turn.', twisted(corners));
  }
  checkParity(corners, 'corners');
  checkParity(placementOf(mechanism, colors, EDGES), 'edges');
}
