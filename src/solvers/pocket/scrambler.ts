import type { StateScrambler } from '../../core/job.js';
import { invertMove, writeMoves } from '../../puzzles/cube/move.js';
import { loadSolver, MOVES, PERMUTATION, TWIST } from './coordinates.js';

/** The WCA rejects a state that fewer moves solve. */
const MIN_MOVES = 4;
/** Every scramble has this length, so that its length says nothing of its state. */
const LENGTH = 11;

export const scramble2x2: StateScrambler = async (random, job) => {
  const solver = await loadSolver(job);
  for (;;) {
    const state = [random(PERMUTATION.size), random(TWIST.size)];
    if (solver.shortest(state, MIN_MOVES - 1)) continue;
    const path = solver.ofLength(state, LENGTH);
    if (path) return writeMoves(2, path.map((move) => invertMove(MOVES[move])).reverse());
  }
};
