import { CORNERS, EDGES, mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { movesOf } from '../../puzzles/shared/cut/mechanism.js';
import { afterMoves, type Whereabouts } from '../../puzzles/shared/cut/pieces.js';
import type { Slot } from '../../puzzles/shared/cut/surface.js';
import { RETIREMENTS } from './plans.js';

/** Every sequence this short is tried, in a few milliseconds. */
export const SHALLOW_DEPTH = 4;
/** Of each kind. */
const PIECES_PER_MOVE = 5;

const MOVES = mechanism.turnsNamed(RETIREMENTS).flatMap(movesOf);

function unsolvedAmong(slots: readonly Slot[], whereabouts: Whereabouts): number {
  let count = 0;
  for (const slot of slots) if (whereabouts[slot[0]] !== slot[0]) count++;
  return count;
}

function solveWithin(
  whereabouts: Whereabouts,
  left: number,
  last?: CutMove,
): CutMove[] | undefined {
  const unsolved = Math.max(unsolvedAmong(EDGES, whereabouts), unsolvedAmong(CORNERS, whereabouts));
  if (unsolved === 0) return [];
  if (unsolved > left * PIECES_PER_MOVE) return undefined;
  for (const move of MOVES) {
    if (move.turn === last?.turn) continue;
    const rest = solveWithin(afterMoves(mechanism, whereabouts, [move]), left - 1, move);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** A shortest solution, if it has at most `SHALLOW_DEPTH` moves. */
export function solveShallow(whereabouts: Whereabouts): CutMove[] | undefined {
  for (let depth = 0; depth <= SHALLOW_DEPTH; depth++) {
    const moves = solveWithin(whereabouts, depth);
    if (moves) return moves;
  }
  return undefined;
}
