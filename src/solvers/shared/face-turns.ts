/** A 3x3's face turns as indices into `FACE_TURNS`, and sets of them as bit masks. */

import {
  FACE_TURN_CUBIES,
  FACE_TURNS,
  inverse,
  multiply,
  type Cubies,
} from '../../puzzles/cube/cubies.js';
import { opposite } from '../../puzzles/cube/faces.js';
import { writeMoves } from '../../puzzles/cube/move.js';
import { range, sum } from '../../util/numbers.js';

export const TURN_COUNT = 18;
/** Stands for the previous turn where there is none. */
export const NO_TURN = TURN_COUNT;

/** `quarters` is 1, 2 or 3, clockwise. */
export function turnOf(face: number, quarters: number): number {
  return face * 3 + quarters - 1;
}

export function faceOf(turn: number): number {
  return Math.floor(turn / 3);
}

export function quartersOf(turn: number): number {
  return (turn % 3) + 1;
}

export function invertTurn(turn: number): number {
  return turnOf(faceOf(turn), 4 - quartersOf(turn));
}

export function invertTurns(turns: readonly number[]): number[] {
  return turns.map(invertTurn).reverse();
}

/** Joins turns of one face that meet, or that have only the opposite face between them. */
export function simplifyTurns(turns: readonly number[]): number[] {
  const kept: number[] = [];
  for (const turn of turns) {
    const face = faceOf(turn);
    const at = kept.findLastIndex((earlier) => faceOf(earlier) !== opposite(face));
    if (at >= 0 && faceOf(kept[at]) === face) {
      const quarters = (quartersOf(kept[at]) + quartersOf(turn)) % 4;
      if (quarters === 0) kept.splice(at, 1);
      else kept[at] = turnOf(face, quarters);
    } else kept.push(turn);
  }
  return kept;
}

export function playTurns(cubies: Cubies, turns: readonly number[]): Cubies {
  return turns.reduce((state, turn) => multiply(state, FACE_TURN_CUBIES[turn]), cubies);
}

export function writeTurns(turns: readonly number[]): string {
  const moves = turns.map((turn) => FACE_TURNS[turn]);
  return writeMoves(3, moves);
}

function turnSet(includes: (turn: number) => boolean): number {
  return sum(range(TURN_COUNT).map((turn) => (includes(turn) ? 1 << turn : 0)));
}

export const ALL_TURNS = turnSet(() => true);

/** Every half turn, and the quarter turns of these faces and of those opposite them. */
export function quarterTurnsOnlyOf(...faces: number[]): number {
  const isFree = (face: number): boolean => faces.includes(face) || faces.includes(opposite(face));
  return turnSet((turn) => quartersOf(turn) === 2 || isFree(faceOf(turn)));
}

export function hasTurn(set: number, turn: number): boolean {
  return ((set >> turn) & 1) === 1;
}

export function firstTurnIn(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function turnsIn(set: number): number[] {
  return range(TURN_COUNT).filter((turn) => hasTurn(set, turn));
}

/** The start of the longest suffix whose turns are all in a set. */
export function startOfSuffix(turns: readonly number[], set: number): number {
  return turns.findLastIndex((turn) => !hasTurn(set, turn)) + 1;
}

/**
 * The turns worth trying after each turn, and after `NO_TURN`. No face turns twice running, and
 * opposite faces, which commute, turn in one order only.
 */
export const NEXT_TURNS = Int32Array.from(range(TURN_COUNT + 1), (previous) =>
  previous === NO_TURN
    ? ALL_TURNS
    : turnSet((turn) => ![faceOf(turn), faceOf(turn) + 3].includes(faceOf(previous))),
);

/** For each turn, the slot to which it carries the piece in each slot. */
export const DESTINATIONS = FACE_TURN_CUBIES.map(inverse);
