/** An exhaustive search, so that a nearly solved Megaminx gets a shortest solution. */

import type { TaskContext } from '../../core/task.js';
import { CORNERS, EDGES, mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { movesOf } from '../../puzzles/shared/cut/mechanism.js';
import { afterMoves, type StickerPermutation } from '../../puzzles/shared/cut/pieces.js';
import type { Slot } from '../../puzzles/shared/cut/surface.js';
import { FACE_ORDER } from './phase-specs.js';

/** Every sequence this short is tried. */
export const SHALLOW_DEPTH = 4;
/** A move displaces five edges and five corners. */
const PIECES_PER_MOVE = 5;

const MOVES = mechanism.layersNamed(FACE_ORDER).flatMap(movesOf);

function unsolvedAmong(slots: readonly Slot[], permutation: StickerPermutation): number {
  let count = 0;
  for (const slot of slots) if (permutation[slot[0]] !== slot[0]) count++;
  return count;
}

/** No solution has fewer moves. It is 0 only when solved. */
function lowerBound(permutation: StickerPermutation): number {
  const unsolved = Math.max(unsolvedAmong(EDGES, permutation), unsolvedAmong(CORNERS, permutation));
  return Math.ceil(unsolved / PIECES_PER_MOVE);
}

/** A solution that starts with `move`, and has at most `remaining` more. */
function solveFrom(
  before: StickerPermutation,
  move: CutMove,
  remaining: number,
): CutMove[] | undefined {
  const permutation = afterMoves(mechanism, before, [move]);
  const needed = lowerBound(permutation);
  if (needed === 0) return [move];
  if (needed > remaining) return undefined;
  for (const next of MOVES) {
    const rest = next.layer !== move.layer && solveFrom(permutation, next, remaining - 1);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** A shortest solution, if it has at most `SHALLOW_DEPTH` moves. */
export async function solveShallow(
  permutation: StickerPermutation,
  context: TaskContext,
): Promise<CutMove[] | undefined> {
  const least = lowerBound(permutation);
  if (least === 0) return [];
  for (let depth = least; depth <= SHALLOW_DEPTH; depth++) {
    for (const move of MOVES) {
      const moves = solveFrom(permutation, move, depth - 1);
      if (moves) return moves;
      await context.checkpoint();
    }
  }
  return undefined;
}
