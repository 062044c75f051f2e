/** What the model and the net have in common. Lengths are in dials: centres are 1 apart. */

import type { Swatch } from '../../geometry/shape.js';
import type { Vec2 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { COLORS } from '../shared/cut/design.js';
import { TWELFTH } from '../shared/twelfths.js';

export const PALETTE: readonly Swatch[] = [
  { face: 'F', ...COLORS.blue },
  { face: 'B', ...COLORS.white },
  { face: 'T', ...COLORS.red },
  { face: 'P', ...COLORS.yellow },
];
const [FRONT_COLOR, BACK_COLOR] = [0, 1];
export const [TWELVE_COLOR, PIN_COLOR] = [2, 3];

/** Each side's face and hands have its own colour, and its dials and marks the other side's. */
export function sideColor(isBack: boolean): number {
  return isBack ? BACK_COLOR : FRONT_COLOR;
}

export const CASE_RADIUS = 2;
export const FACE_RADIUS = 1.93;
export const WHEEL_RADIUS = 0.8;
export const DIAL_RADIUS = 0.34;
export const PIN_RADIUS = 0.115;
export const SOCKET_RADIUS = 0.14;
/** How far the hour marks are from the middle of their dial. */
export const MARK_DISTANCE = 0.41;

/** Outlines run anticlockwise, and point at twelve o'clock from the middle of a dial. */
export const HAND: readonly Vec2[] = [
  [0, 0.3],
  [-0.085, 0.02],
  [-0.078, -0.045],
  [-0.032, -0.088],
  [0.032, -0.088],
  [0.078, -0.045],
  [0.085, 0.02],
];
export const TWELVE_MARK: readonly Vec2[] = [
  [0, 0.355],
  [0.065, 0.48],
  [-0.065, 0.48],
];

/** Turns a point clockwise about the origin. */
export function atHour([x, y]: Vec2, hour: number): Vec2 {
  const [sine, cosine] = [Math.sin(hour * TWELFTH), Math.cos(hour * TWELFTH)];
  return [x * cosine + y * sine, y * cosine - x * sine];
}

export function shifted(outline: readonly Vec2[], [right, up]: Vec2): Vec2[] {
  return outline.map(([x, y]) => [x + right, y + up]);
}

export function circle(radius: number, corners: number): Vec2[] {
  return range(corners).map((corner) => atHour([0, radius], (-12 * corner) / corners));
}
