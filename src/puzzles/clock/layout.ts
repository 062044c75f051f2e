/**
 * Dials 0 to 8 are on the front and 9 to 17 on the back, each side row by row as seen looking at
 * it with twelve o'clock on top. Pins 0 to 3 are UL, UR, DL and DR, and a set of pins has a bit
 * for each. Places are measured from the middle of the front, in dials, with y up.
 */

import type { Vec2 } from '../../geometry/vector.js';
import { mod, range } from '../../util/numbers.js';

export const HOURS = 12;
export const SIDE_DIALS = 9;
export const DIALS = 2 * SIDE_DIALS;
export const PINS = 4;
export const [UL, UR, DL, DR] = [1, 2, 4, 8];
export const ALL_PINS = UL | UR | DL | DR;

/** How the puzzle is held: turned over by `y2` or not, and then turned clockwise by `z`. */
export interface ClockOrientation {
  readonly isFlipped: boolean;
  readonly quarters: number;
}

/** Dials and pins are numbered on the puzzle itself, however it is held. */
export interface ClockState extends ClockOrientation {
  /** What each dial reads, from 0 to 11. */
  readonly hours: readonly number[];
  /** The pins that stand out of the front. */
  readonly raised: number;
}

export function isOnBack(dial: number): boolean {
  return dial >= SIDE_DIALS;
}

export function dialPlace(dial: number): Vec2 {
  const column = dial % 3;
  const row = Math.floor((dial % SIDE_DIALS) / 3);
  return [isOnBack(dial) ? 1 - column : column - 1, 1 - row];
}

export function pinPlace(pin: number): Vec2 {
  return [(pin % 2) - 0.5, 0.5 - Math.floor(pin / 2)];
}

export function hasPin(pins: number, pin: number): boolean {
  return (pins & (1 << pin)) !== 0;
}

function pinsWhere(isIncluded: (pin: number) => boolean): number {
  return range(PINS).reduce((pins, pin) => (isIncluded(pin) ? pins | (1 << pin) : pins), 0);
}

/** The set of pins that touch each dial. */
export const PINS_AROUND: readonly number[] = range(DIALS).map((dial) => {
  const [x, y] = dialPlace(dial);
  return pinsWhere((pin) => Math.hypot(pinPlace(pin)[0] - x, pinPlace(pin)[1] - y) < 1);
});

/** A corner dial shares a wheel with the one behind it. */
export function isCorner(dial: number): boolean {
  return [UL, UR, DL, DR].includes(PINS_AROUND[dial]);
}

/** The dial on one side that just these pins touch. */
export function dialTouchedBy(pins: number, onBack: boolean): number {
  return PINS_AROUND.indexOf(pins, onBack ? SIDE_DIALS : 0);
}

const MIRRORED = [1, 0, 3, 2];
const CLOCKWISE = [0, 1, 3, 2];

/** The puzzle's own number for the pin that its viewer sees as `seen`. */
export function ownPin({ isFlipped, quarters }: ClockOrientation, seen: number): number {
  const upright = CLOCKWISE[mod(CLOCKWISE.indexOf(seen) - quarters, PINS)];
  return isFlipped ? MIRRORED[upright] : upright;
}

export function ownPins(orientation: ClockOrientation, seen: number): number {
  let pins = 0;
  for (let pin = 0; pin < PINS; pin++) if (hasPin(seen, pin)) pins |= 1 << ownPin(orientation, pin);
  return pins;
}

export function pinsAsSeen(orientation: ClockOrientation, own: number): number {
  return pinsWhere((pin) => hasPin(own, ownPin(orientation, pin)));
}

/** The pins that stand out towards the viewer, as the viewer sees them. */
export function pinsUp(state: ClockState): number {
  return pinsAsSeen(state, state.isFlipped ? ALL_PINS ^ state.raised : state.raised);
}

/** The nine dials that face the viewer, row by row as the viewer sees them. */
export function facingDials(orientation: ClockOrientation): number[] {
  return range(SIDE_DIALS).map((seen) =>
    dialTouchedBy(ownPins(orientation, PINS_AROUND[seen]), orientation.isFlipped),
  );
}
