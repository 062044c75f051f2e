/** Moves are named from the viewer's side. */

import { mod } from '../../util/numbers.js';
import { shortestTwelfths } from '../shared/twelfths.js';
import { ALL_PINS, DL, DR, HOURS, UL, UR } from './layout.js';

/** Turns a wheel beside one of `pins`, with just those pins standing out of one side. */
export interface DialTurn {
  readonly kind: 'turn';
  readonly pins: number;
  /** Whether they stand out of the far side. */
  readonly isBehind: boolean;
  /** Clockwise, as the viewer sees the wheel. */
  readonly hours: number;
}

/** Pushes a pin through to the other side. */
export interface Push {
  readonly kind: 'push';
  readonly pin: number;
}

export interface Rotation {
  readonly kind: 'rotation';
  readonly axis: 'x' | 'y' | 'z';
  /** Clockwise. Even about x and y, since a Clock is not held edge on. */
  readonly quarters: number;
}

export type ClockMove = DialTurn | Push | Rotation;

export const FLIP: Rotation = { kind: 'rotation', axis: 'y', quarters: 2 };

/** The WCA's sets of pins, in the order of its scrambles. */
export const WCA_PINS = {
  UR,
  DR,
  DL,
  UL,
  U: UL | UR,
  R: UR | DR,
  D: DL | DR,
  L: UL | DL,
  ALL: ALL_PINS,
};

/** The other sets, as cubing.js names them: a pin with its two neighbours, and the diagonals. */
const OTHER_PINS = {
  ULw: ALL_PINS ^ DR,
  URw: ALL_PINS ^ DL,
  DLw: ALL_PINS ^ UR,
  DRw: ALL_PINS ^ UL,
  MUL: UL | DR,
  MUR: UR | DL,
};

export const PIN_NAMES = ['UL', 'UR', 'DL', 'DR'];

/** All thirty turns, by an hour each. */
export const NAMED_TURNS: ReadonlyMap<string, DialTurn> = new Map(
  Object.entries({ ...WCA_PINS, ...OTHER_PINS }).flatMap(([name, pins]) => [
    [name, turnOf(pins, 1)],
    [pins === ALL_PINS ? 'B' : `B${name}`, turnOf(pins, 1, true)],
  ]),
);

export function turnOf(pins: number, hours: number, isBehind = false): DialTurn {
  return { kind: 'turn', pins, isBehind, hours };
}

export function turnsSameDials(first: DialTurn, second: DialTurn): boolean {
  return first.pins === second.pins && first.isBehind === second.isBehind;
}

export function isIdle(move: ClockMove): boolean {
  if (move.kind === 'push') return false;
  return move.kind === 'turn' ? move.hours % HOURS === 0 : move.quarters % 4 === 0;
}

export function invertMove(move: ClockMove): ClockMove {
  if (move.kind === 'push') return move;
  if (move.kind === 'turn') return { ...move, hours: 0 - move.hours };
  return { ...move, quarters: 0 - move.quarters };
}

const QUARTER_SUFFIXES = ['4', '', '2', "'"];

export function writeMove(move: ClockMove): string {
  if (move.kind === 'push') return PIN_NAMES[move.pin];
  if (move.kind === 'rotation') return move.axis + QUARTER_SUFFIXES[mod(move.quarters, 4)];
  const [[name]] = [...NAMED_TURNS].filter(([, turn]) => turnsSameDials(turn, move));
  const hours = shortestTwelfths(move.hours);
  return `${name}${Math.abs(hours)}${hours < 0 ? '-' : '+'}`;
}

export function writeMoves(moves: readonly ClockMove[]): string {
  return moves.map(writeMove).join(' ');
}
