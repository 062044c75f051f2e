/** The solids of a Clock that reads twelve, with its pins half-way. Its front looks along +z. */

import type { Piece, Solid } from '../../geometry/shape.js';
import type { Vec2, Vec3 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { prism } from '../shared/prism.js';
import {
  atHour,
  CASE_RADIUS,
  circle,
  DIAL_RADIUS,
  FACE_RADIUS,
  HAND,
  MARK_DISTANCE,
  PIN_COLOR,
  PIN_RADIUS,
  shifted,
  sideColor,
  SOCKET_RADIUS,
  TWELVE_COLOR,
  TWELVE_MARK,
  WHEEL_RADIUS,
} from './design.js';
import {
  dialPlace,
  DIALS,
  HOURS,
  isCorner,
  isOnBack,
  pinPlace,
  PINS,
  SIDE_DIALS,
} from './layout.js';

/** Pieces are the dials, then the pins, then the case. */
export const FIRST_PIN = DIALS;
export const CASE = DIALS + PINS;

/** From and to what distance from the middle plane each part reaches. */
type Depths = readonly [from: number, to: number];
const WHEEL_DEPTHS: Depths = [-0.1, 0.1];
const RIM_DEPTHS: Depths = [-0.11, 0.11];
const SHELL_DEPTHS: Depths = [0.11, 0.23];
const FACE_DEPTHS: Depths = [0.23, 0.25];
const MARK_DEPTHS: Depths = [0.25, 0.256];
const DIAL_DEPTHS: Depths = [0.25, 0.275];
const HAND_DEPTHS: Depths = [0.275, 0.295];
/**
 * Each end of a pin is a peg that either stands on its socket or lies wholly under the face. No
 * solid then pierces another that is seen, which a view that paints back to front could not show.
 */
const PEG_DEPTHS: Depths = [0.128, 0.358];
/** How far a pin moves either way from half-way. */
export const PIN_TRAVEL = 0.128;

const CASE_CORNERS = 64;
const TOOTH_ROOT = WHEEL_RADIUS - 0.08;
const TOOTH: readonly Vec2[] = [
  [0.1, TOOTH_ROOT],
  [0.06, WHEEL_RADIUS],
  [-0.06, WHEEL_RADIUS],
  [-0.1, TOOTH_ROOT],
];
const HOUR_MARK: readonly Vec2[] = [
  [0.016, MARK_DISTANCE - 0.036],
  [0.016, MARK_DISTANCE + 0.036],
  [-0.016, MARK_DISTANCE + 0.036],
  [-0.016, MARK_DISTANCE - 0.036],
];

interface SolidOptions {
  readonly color?: number;
  readonly sticker?: number;
  readonly bevel?: number;
  /** Turns the solid over, as `y2` would. */
  readonly isBack?: boolean;
}

function slab(outline: readonly Vec2[], [from, to]: Depths, options: SolidOptions = {}): Solid {
  const { color, sticker, bevel = 0, isBack = false } = options;
  const side = isBack ? -1 : 1;
  const base = outline.map(([x, y]): Vec3 => [side * x, y, side * from]);
  return { facets: prism(base, [0, 0, side * (to - from)], { top: sticker }), bevel, color };
}

function pointing(outline: readonly Vec2[], hour: number): Vec2[] {
  return outline.map((point) => atHour(point, hour));
}

function wheel(centre: Vec2): Solid[] {
  const hub = pointing(circle(TOOTH_ROOT / Math.cos(Math.PI / HOURS), HOURS), 0.5);
  const teeth = range(HOURS).map((hour) => pointing(TOOTH, hour));
  return [hub, ...teeth].map((outline) =>
    slab(shifted(outline, centre), WHEEL_DEPTHS, { color: PIN_COLOR }),
  );
}

/** A corner's wheel is part of its front dial. */
function dialPiece(dial: number): Piece {
  const isBack = isOnBack(dial);
  const centre = dialPlace(dial % SIDE_DIALS);
  const disc = shifted(circle(DIAL_RADIUS, 24), centre);
  return [
    slab(disc, DIAL_DEPTHS, { isBack, sticker: dial, bevel: 0.01 }),
    slab(shifted(HAND, centre), HAND_DEPTHS, { isBack, color: sideColor(isBack) }),
    ...(isCorner(dial) && !isBack ? wheel(centre) : []),
  ];
}

function pinPiece(pin: number): Piece {
  const outline = shifted(circle(PIN_RADIUS, 16), pinPlace(pin));
  const options = { color: PIN_COLOR, bevel: 0.03 };
  const behind = outline.map(([x, y]): Vec2 => [-x, y]).reverse();
  return [
    slab(outline, PEG_DEPTHS, options),
    slab(behind, PEG_DEPTHS, { ...options, isBack: true }),
  ];
}

function caseSide(isBack: boolean): Solid[] {
  const marks = range(SIDE_DIALS).flatMap((dial) =>
    range(HOURS).map((hour) => {
      const outline = hour === 0 ? TWELVE_MARK : pointing(HOUR_MARK, hour);
      const color = hour === 0 ? TWELVE_COLOR : sideColor(!isBack);
      return slab(shifted(outline, dialPlace(dial)), MARK_DEPTHS, { isBack, color });
    }),
  );
  const sockets = range(PINS).map((pin) =>
    slab(shifted(circle(SOCKET_RADIUS, 16), pinPlace(pin)), MARK_DEPTHS, { isBack }),
  );
  return [
    slab(circle(CASE_RADIUS, CASE_CORNERS), SHELL_DEPTHS, { isBack, bevel: 0.04 }),
    slab(circle(FACE_RADIUS, CASE_CORNERS), FACE_DEPTHS, { isBack, color: sideColor(isBack) }),
    ...marks,
    ...sockets,
  ];
}

/** Four arcs close the gap between the two shells, and leave the wheels their slots. */
function caseRim(): Solid[] {
  const arc = range(7).map((step) => atHour([0, CASE_RADIUS - 0.02], (3 - step) / 4));
  return [0, 3, 6, 9].map((hour) => slab(pointing(arc, hour), RIM_DEPTHS));
}

export function clockPieces(): Piece[] {
  return [
    ...range(DIALS).map(dialPiece),
    ...range(PINS).map(pinPiece),
    [...caseSide(false), ...caseSide(true), ...caseRim()],
  ];
}
