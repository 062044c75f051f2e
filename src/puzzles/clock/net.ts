import type { Circle, Drawing, Figure, Polygon } from '../../geometry/drawing.js';
import type { Vec2 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import {
  atHour,
  CASE_RADIUS,
  DIAL_RADIUS,
  FACE_RADIUS,
  HAND,
  MARK_DISTANCE,
  PIN_COLOR,
  SOCKET_RADIUS,
  shifted,
  sideColor,
  TWELVE_COLOR,
  WHEEL_RADIUS,
} from './design.js';
import {
  dialPlace,
  facingDials,
  hasPin,
  HOURS,
  isCorner,
  pinPlace,
  PINS,
  pinsUp,
  SIDE_DIALS,
  type ClockState,
} from './layout.js';
import { FLIP } from './move.js';
import { playMoves } from './play.js';

/** Units of the drawing from one dial to the next. */
const SCALE = 5;
const GAP = 0.25;
const MARK_RADIUS = 0.034;
const TWELVE_RADIUS = 0.06;

type Fill = Pick<Circle, 'color' | 'sticker'>;

/** The side that faces the viewer, with its middle `left` dials from the edge of the drawing. */
function facingSide(state: ClockState, left: number): Figure[] {
  const flatten = ([x, y]: Vec2): Vec2 => [(left + x) * SCALE, (CASE_RADIUS - y) * SCALE];
  const disc = (centre: Vec2, radius: number, fill?: Fill): Circle => ({
    kind: 'circle',
    centre: flatten(centre),
    radius: radius * SCALE,
    ...fill,
  });
  const ownColor = sideColor(state.isFlipped);
  const twelve = 3 * state.quarters;

  const dials = facingDials(state).flatMap((dial, seen): Figure[] => {
    const centre = dialPlace(seen);
    const places = range(HOURS).map((hour) => atHour([0, MARK_DISTANCE], twelve + hour));
    const marks = shifted(places, centre).map((place, hour) =>
      hour === 0
        ? disc(place, TWELVE_RADIUS, { color: TWELVE_COLOR })
        : disc(place, MARK_RADIUS, { color: sideColor(!state.isFlipped) }),
    );
    const outline = HAND.map((point) => atHour(point, twelve + state.hours[dial]));
    const corners = shifted(outline, centre).map(flatten);
    const hand: Polygon = { kind: 'polygon', corners, color: ownColor };
    return [...marks, disc(centre, DIAL_RADIUS, { sticker: dial }), hand];
  });
  const wheels = range(SIDE_DIALS)
    .filter(isCorner)
    .map((seen) => disc(dialPlace(seen), WHEEL_RADIUS, { color: PIN_COLOR }));
  const pins = range(PINS).map((pin) =>
    disc(pinPlace(pin), SOCKET_RADIUS, hasPin(pinsUp(state), pin) ? { color: PIN_COLOR } : {}),
  );
  const face = [disc([0, 0], CASE_RADIUS), disc([0, 0], FACE_RADIUS, { color: ownColor })];
  return [...wheels, ...face, ...dials, ...pins];
}

/** The side that faces the viewer, and beside it what `y2` would show. */
export function clockNet(state: ClockState): Drawing {
  return {
    width: (4 * CASE_RADIUS + GAP) * SCALE,
    height: 2 * CASE_RADIUS * SCALE,
    figures: [
      ...facingSide(state, CASE_RADIUS),
      ...facingSide(playMoves(state, [FLIP]), 3 * CASE_RADIUS + GAP),
    ],
  };
}
