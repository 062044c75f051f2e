/** The solver's moves, numbered `2 * turn` clockwise and `2 * turn + 1` back. */

import { mechanism } from '../../puzzles/fto/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { movesOf } from '../../puzzles/shared/cut/mechanism.js';
import { range } from '../../util/numbers.js';

/** Each phase uses the first so many. */
export const TURNS = ['R', 'L', 'B', 'D', 'U', 'F', 'BL', 'BR'];
export const [PHASE1_MOVES, PHASE2_MOVES, PHASE3_MOVES] = [16, 10, 8];

export const MOVES: readonly CutMove[] = mechanism.layersNamed(TURNS).flatMap(movesOf);

/** Where each move takes each sticker. */
export const DESTINATIONS = MOVES.map(mechanism.destinations);

const OPPOSITES = ['BL', 'BR', 'F', 'U', 'D', 'B', 'R', 'L'].map((name) => TURNS.indexOf(name));

/** Stands for the move before the first. */
export const NO_MOVE = PHASE1_MOVES;

/**
 * For each move, a bit for every move that may follow it. A face is never turned twice running, and
 * opposite faces, which commute, are turned in one order only.
 */
export const SUCCESSORS = Uint16Array.from(range(NO_MOVE + 1), (previous) =>
  range(PHASE1_MOVES).reduce((bits, move) => {
    const [before, turn] = [previous >> 1, move >> 1];
    const isRedundant = turn === before || (turn < before && OPPOSITES[turn] === before);
    return isRedundant ? bits : bits | (1 << move);
  }, 0),
);

/** A bit for each move of a phase that the next phase lacks. A phase ends with one of those. */
export function endingMoves(own: number, next: number): number {
  return (1 << own) - (1 << next);
}

export function lowestMove(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
