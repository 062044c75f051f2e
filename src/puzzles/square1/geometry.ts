/** A solved Square-1 fills the box from −1 to 1. */

import { AT_REST, compose, poseAbout, type Pose } from '../../geometry/pose.js';
import type { Vec3 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { TWELFTH } from '../shared/twelfths.js';
import { BOTTOM, HALF_SLOTS, isCorner, SLOTS, startsPiece } from './layout.js';
import type { Square1State } from './state-text.js';
import { LEFT_EQUATOR, RIGHT_EQUATOR } from './stickers.js';

/** The cut meets the front this far to the left of the middle. */
const SKEW = TWELFTH / 2;
export const HALF_EDGE = Math.tan(SKEW);

export const UP: Vec3 = [0, 1, 0];
/** Perpendicular to the cut, pointing right. */
export const SLASH_AXIS: Vec3 = [Math.cos(SKEW), 0, Math.sin(SKEW)];

/** Where the slot's first boundary meets the outside of a piece. */
function rimAt(slot: number): Vec3 {
  const angle = SKEW + slot * TWELFTH;
  return [-Math.sin(angle) / Math.cos(SKEW), 0, Math.cos(angle) / Math.cos(SKEW)];
}

/** The outer points of a piece that starts in slot 0, clockwise from above. Its sides join them. */
export function rimOf(piece: number): Vec3[] {
  return isCorner(piece) ? [rimAt(0), [-1, 0, 1], rimAt(2)] : [rimAt(0), rimAt(1)];
}

/** The outer points of the equator's left half, in the same order. */
export const EQUATOR_RIM: readonly Vec3[] = [rimAt(0), [-1, 0, 1], [-1, 0, -1], rimAt(HALF_SLOTS)];

const SLASHED = poseAbout(SLASH_AXIS, Math.PI);

/** What takes a piece from slot 0 to this one. */
function slotPose(slot: number): Pose {
  if (slot < BOTTOM) return poseAbout(UP, -slot * TWELFTH);
  return compose(poseAbout(UP, (HALF_SLOTS - slot) * TWELFTH), SLASHED);
}

export function posesOf({ slots, isFlipped }: Square1State): Pose[] {
  const poses: Pose[] = [];
  for (const slot of range(SLOTS)) {
    if (startsPiece(slots, slot)) poses[slots[slot]] = slotPose(slot);
  }
  poses[LEFT_EQUATOR] = AT_REST;
  poses[RIGHT_EQUATOR] = compose(slotPose(HALF_SLOTS), isFlipped ? SLASHED : AT_REST);
  return poses;
}
