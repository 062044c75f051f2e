import type { StateScrambler } from '../../core/job.js';
import { writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { layerSolver, TIP_TURNS } from './index.js';

/** The WCA rejects a state that fewer moves solve, tips counted. */
const MIN_MOVES = 6;

export const scramblePyraminx: StateScrambler = async (random, job) => {
  // The tips are redrawn with the rest, or states with few twisted would come too often.
  for (;;) {
    const twists = TIP_TURNS.map((layer) => ({ layer, amount: random(3) - 1 }));
    const tips = twists.filter(({ amount }) => amount !== 0);
    const main = await layerSolver.tryScramble(random, MIN_MOVES - tips.length, job);
    if (main) return writeMoves([...main, ...tips]);
  }
};
