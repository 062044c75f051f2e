/** Face turns as indices into `FACE_TURNS`, and sets of them as bit masks. */

import { range, sum } from '../../core/numbers.js';
import { FACE_TURN_CUBIES, FACE_TURNS, inverse } from '../../puzzles/cube/cubies.js';
import { writeMoves } from '../../puzzles/cube/move.js';

export const TURN_COUNT = 18;
/** Stands for the previous turn where there is none. */
export const NO_TURN = TURN_COUNT;

export function faceOf(turn: number): number {
  return Math.floor(turn / 3);
}

export function isHalfTurn(turn: number): boolean {
  return turn % 3 === 1;
}

export function invertTurn(turn: number): number {
  return turn + 2 - 2 * (turn % 3);
}

export function invertTurns(turns: readonly number[]): number[] {
  return turns.map(invertTurn).reverse();
}

export function writeTurns(turns: readonly number[]): string {
  return writeMoves(
    3,
    turns.map((turn) => FACE_TURNS[turn]),
  );
}

function turnSet(includes: (turn: number) => boolean): number {
  return sum(range(TURN_COUNT).map((turn) => (includes(turn) ? 1 << turn : 0)));
}

export function firstTurnIn(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function turnsIn(set: number): number[] {
  return range(TURN_COUNT).filter((turn) => (set >> turn) & 1);
}

/** Any turn of `face` or its opposite, and half turns of the other four. */
export function isPhase2Turn(turn: number, face: number): boolean {
  return isHalfTurn(turn) || faceOf(turn) % 3 === face % 3;
}

export const ALL_TURNS = turnSet(() => true);
/** U, D, R2, F2, L2 and B2. */
export const PHASE_2_TURNS = turnSet((turn) => isPhase2Turn(turn, 0));

/**
 * The turns worth trying after each turn, and after `NO_TURN`. No face turns twice running, and
 * opposite faces, which commute, turn in one order only.
 */
export const FOLLOWERS = Int32Array.from(range(TURN_COUNT + 1), (previous) =>
  previous === NO_TURN
    ? ALL_TURNS
    : turnSet((turn) => ![faceOf(turn), faceOf(turn) + 3].includes(faceOf(previous))),
);

/** For each turn, the slot to which it carries the piece in each slot. */
export const DESTINATIONS = FACE_TURN_CUBIES.map(inverse);
