import type { Grip, Shape, SurfacePoint } from '../../geometry/shape.js';
import { range } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { TWELFTH } from '../shared/twelfths.js';
import { clockBody, dialHinge } from './body.js';
import { PALETTE, sideColor, WHEEL_RADIUS } from './design.js';
import {
  ALL_PINS,
  DIALS,
  isCorner,
  isOnBack,
  pinPlace,
  PINS,
  PINS_AROUND,
  pinsUp,
  pinsAsSeen,
  type ClockState,
} from './layout.js';
import { turnOf, type ClockMove } from './move.js';
import { clockNet } from './net.js';

/** How near a pin a tap must be: up to the nearest hour marks, to suit a finger. */
const TAP_RADIUS = 0.27;

/** A sticker is the face of a dial. */
const COLORS = Uint8Array.from(range(DIALS), (dial) => sideColor(!isOnBack(dial)));

/** A wheel is geared to every other whose pin stands out of the same side as its own. */
function gripsAt(state: ClockState, { piece }: SurfacePoint): Grip<ClockMove>[] {
  if (piece === undefined || piece >= DIALS || !isCorner(piece)) return [];
  const up = pinsUp(state);
  const isBehind = (up & pinsAsSeen(state, PINS_AROUND[piece])) === 0;
  const pins = isBehind ? ALL_PINS ^ up : up;
  const move = (notches: number): ClockMove => turnOf(pins, -notches, isBehind);
  return [{ ...dialHinge(state, piece), notch: TWELFTH, move }];
}

/** A pin that is down can be tapped too, by its socket. */
function pushAt(_: ClockState, { point: [x, y] }: SurfacePoint): ClockMove | undefined {
  const pin = range(PINS)
    .map(pinPlace)
    .findIndex((place) => Math.hypot(x - place[0], y - place[1]) < TAP_RADIUS);
  return pin < 0 ? undefined : { kind: 'push', pin };
}

export function clockShape<P extends ClockState>(): Shape<P, ClockMove> {
  return {
    palette: PALETTE,
    // The corners of a wheel's teeth reach a little past its radius.
    radius: Math.SQRT2 + WHEEL_RADIUS + 0.01,
    viewpoint: [18, 14],
    body: once(clockBody),
    colors: () => COLORS,
    grips: gripsAt,
    tap: pushAt,
    net: clockNet,
  };
}
