/** Each puzzle's random moves. They are apart from `PUZZLES` so that the element's entry leaves them out. */

import type { MoveScrambler } from '../core/job.js';
import randomMoves from '../puzzles?random-moves';

interface ScramblerDescriptor {
  readonly loadRandomMoves: () => Promise<{ randomMoves: MoveScrambler }>;
  /** Whether the WCA scrambles it with random moves, rather than to a random state. */
  readonly usesRandomMoves?: (size: number) => boolean;
}

const USES_RANDOM_MOVES: Readonly<Record<string, ScramblerDescriptor['usesRandomMoves']>> = {
  cube: (size) => size > 4,
  megaminx: () => true,
};

/** By the name of its folder, which is the id of its puzzle. */
export const SCRAMBLERS: Readonly<Record<string, ScramblerDescriptor>> = Object.fromEntries(
  Object.entries(randomMoves).map(([id, loadRandomMoves]) => [
    id,
    { loadRandomMoves, usesRandomMoves: USES_RANDOM_MOVES[id] },
  ]),
);
