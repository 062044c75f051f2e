import { mod, range } from '../../util/numbers.js';
import {
  ALL_PINS,
  DIALS,
  HOURS,
  isCorner,
  isOnBack,
  ownPin,
  ownPins,
  PINS_AROUND,
  type ClockState,
  type ClockOrientation,
} from './layout.js';
import { FLIP, isIdle, type ClockMove, type Rotation, type DialTurn } from './move.js';

/** With the pins out of the front, so that a scramble's `y2` leaves them down. */
export const SOLVED: ClockState = {
  hours: range(DIALS).fill(0),
  raised: ALL_PINS,
  isFlipped: false,
  quarters: 0,
};

/** The dials round the pins on the side that they stand out of, and the corners behind those. */
export function dialsTurned(orientation: ClockOrientation, turn: DialTurn): number[] {
  const pins = ownPins(orientation, turn.pins);
  const isBackEngaged = turn.isBehind !== orientation.isFlipped;
  const dials: number[] = [];
  for (let dial = 0; dial < DIALS; dial++) {
    if ((PINS_AROUND[dial] & pins) === 0) continue;
    if (isOnBack(dial) === isBackEngaged || isCorner(dial)) dials.push(dial);
  }
  return dials;
}

export function rotated(
  { isFlipped, quarters }: ClockOrientation,
  rotation: Rotation,
): ClockOrientation {
  if (rotation.axis === 'z' || isIdle(rotation)) {
    return { isFlipped, quarters: mod(quarters + rotation.quarters, 4) };
  }
  return { isFlipped: !isFlipped, quarters: mod((rotation.axis === 'x' ? 2 : 0) - quarters, 4) };
}

/** The rotations that lead to this orientation from the first. */
export function rotationsTo({ isFlipped, quarters }: ClockOrientation): Rotation[] {
  const rotations: Rotation[] = isFlipped ? [FLIP] : [];
  if (quarters !== 0) rotations.push({ kind: 'rotation', axis: 'z', quarters });
  return rotations;
}

/** A turn names its own pins and leaves the puzzle's as they were, so every move can be undone. */
export function playMoves(state: ClockState, moves: readonly ClockMove[]): ClockState {
  const hours = [...state.hours];
  let { raised } = state;
  let orientation: ClockOrientation = state;
  for (const move of moves) {
    if (move.kind === 'rotation') orientation = rotated(orientation, move);
    else if (move.kind === 'push') raised ^= 1 << ownPin(orientation, move.pin);
    else {
      for (const dial of dialsTurned(orientation, move)) {
        const isFacing = isOnBack(dial) === orientation.isFlipped;
        hours[dial] = mod(hours[dial] + (isFacing ? move.hours : -move.hours), HOURS);
      }
    }
  }
  return { hours, raised, isFlipped: orientation.isFlipped, quarters: orientation.quarters };
}

export function isAtTwelve({ hours }: ClockState): boolean {
  return hours.every((hour) => hour === 0);
}
