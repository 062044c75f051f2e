/** Each puzzle's random moves. They are apart from `PUZZLES` so that the element's entry leaves them out. */

import type { MoveScrambler } from '../core/job.js';
import type { PuzzleId } from './puzzles.js';

interface ScramblerDescriptor {
  readonly loadRandomMoves: () => Promise<{ randomMoves: MoveScrambler }>;
  /** Whether the WCA scrambles it with random moves, rather than to a random state. */
  readonly usesRandomMoves?: (size: number) => boolean;
}

export const SCRAMBLERS: Readonly<Record<PuzzleId, ScramblerDescriptor>> = {
  cube: {
    loadRandomMoves: () => import('../puzzles/cube/random-moves.js'),
    usesRandomMoves: (size) => size > 4,
  },
  pyraminx: { loadRandomMoves: () => import('../puzzles/pyraminx/random-moves.js') },
  megaminx: {
    loadRandomMoves: () => import('../puzzles/megaminx/random-moves.js'),
    usesRandomMoves: () => true,
  },
  skewb: { loadRandomMoves: () => import('../puzzles/skewb/random-moves.js') },
  square1: { loadRandomMoves: () => import('../puzzles/square1/random-moves.js') },
  clock: { loadRandomMoves: () => import('../puzzles/clock/random-moves.js') },
  fto: { loadRandomMoves: () => import('../puzzles/fto/random-moves.js') },
};
