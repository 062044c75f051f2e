import type { StateScrambler } from '../../core/job.js';
import { randomCubies } from '../../puzzles/cube/cubies.js';
import { invertTurns, writeTurns } from '../shared/face-turns.js';
import { solveCubies } from './index.js';

/** WCA Regulation 4b3: a scrambled cube must be at least this far from solved. */
const MIN_MOVES = 2;

/** At most 21 moves to a uniformly random 3x3. */
export const scramble3x3: StateScrambler = async (random, job) => {
  for (;;) {
    // A position that near to solved always gets a shortest answer.
    const solution = await solveCubies(randomCubies(random), {}, job);
    if (solution.length >= MIN_MOVES) return writeTurns(invertTurns(solution));
  }
};
