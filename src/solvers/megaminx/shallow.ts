import type { TaskContext } from '../../core/task.js';
import { CORNERS, EDGES, mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { movesOf } from '../../puzzles/shared/cut/mechanism.js';
import { afterMoves, type Whereabouts } from '../../puzzles/shared/cut/pieces.js';
import type { Slot } from '../../puzzles/shared/cut/surface.js';
import { RETIREMENTS } from './plans.js';

/** Every sequence this short is tried. */
export const SHALLOW_DEPTH = 4;
/** Of each kind. */
const PIECES_PER_MOVE = 5;

const MOVES = mechanism.turnsNamed(RETIREMENTS).flatMap(movesOf);

function unsolvedAmong(slots: readonly Slot[], whereabouts: Whereabouts): number {
  let count = 0;
  for (const slot of slots) if (whereabouts[slot[0]] !== slot[0]) count++;
  return count;
}

/** No solution has fewer moves. It is 0 only when solved. */
function lowerBound(whereabouts: Whereabouts): number {
  const unsolved = Math.max(unsolvedAmong(EDGES, whereabouts), unsolvedAmong(CORNERS, whereabouts));
  return Math.ceil(unsolved / PIECES_PER_MOVE);
}

/** A solution that starts with `move`, and has at most `left` more. */
function solveFrom(before: Whereabouts, move: CutMove, left: number): CutMove[] | undefined {
  const whereabouts = afterMoves(mechanism, before, [move]);
  const needed = lowerBound(whereabouts);
  if (needed === 0) return [move];
  if (needed > left) return undefined;
  for (const next of MOVES) {
    const rest = next.turn !== move.turn && solveFrom(whereabouts, next, left - 1);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** A shortest solution, if it has at most `SHALLOW_DEPTH` moves. */
export async function solveShallow(
  whereabouts: Whereabouts,
  control: TaskContext,
): Promise<CutMove[] | undefined> {
  const least = lowerBound(whereabouts);
  if (least === 0) return [];
  for (let depth = least; depth <= SHALLOW_DEPTH; depth++) {
    for (const move of MOVES) {
      const moves = solveFrom(whereabouts, move, depth - 1);
      if (moves) return moves;
      await control.checkpoint();
    }
  }
  return undefined;
}
