import type { StateScrambler } from '../../core/job.js';
import { writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { skewbSolver } from './index.js';

/** The WCA rejects a state that fewer moves solve. */
const MIN_MOVES = 7;

export const scrambleSkewb: StateScrambler = async (random, job) => {
  for (;;) {
    const moves = await skewbSolver.tryScramble(random, MIN_MOVES, job);
    if (moves) return writeMoves(moves);
  }
};
