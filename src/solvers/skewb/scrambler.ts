import type { StateScrambler } from '../../core/job.js';
import { writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { halves } from './index.js';

/** The WCA refuses a state that fewer moves solve. */
const FEWEST_MOVES = 7;

export const scrambleSkewb: StateScrambler = async (random, job) => {
  for (;;) {
    const moves = await halves.draw(random, FEWEST_MOVES, job);
    if (moves) return writeMoves(moves);
  }
};
