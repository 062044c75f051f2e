import type { StateScrambler } from '../../core/job.js';
import { invertMove, writeMoves } from '../../puzzles/cube/move.js';
import { loadPocketCube, MOVES, ORDER, TWIST } from './model.js';

/** The WCA refuses a state that fewer moves solve. */
const FEWEST_MOVES = 4;
/** Every scramble is as long, so that its length says nothing of its state. */
const LENGTH = 11;

export const scrambleTwo: StateScrambler = async (random, job) => {
  const puzzle = await loadPocketCube(job);
  for (;;) {
    const state = [random(ORDER.size), random(TWIST.size)];
    if (puzzle.shortest(state, FEWEST_MOVES - 1)) continue;
    const path = puzzle.exactly(state, LENGTH);
    if (path) return writeMoves(2, path.map((move) => invertMove(MOVES[move])).reverse());
  }
};
