import type { StateScrambler } from '../../core/job.js';
import { BOTTOM, canSlash, PIECES, slotsOf } from '../../puzzles/square1/layout.js';
import { invertMove, writeMoves } from '../../puzzles/square1/move.js';
import type { Square1State } from '../../puzzles/square1/state-text.js';
import { range } from '../../util/numbers.js';
import { randomPermutation, type Random } from '../../util/random.js';
import { movesOf } from './moves.js';
import { Square1Search } from './search.js';

/** With the turns between them, six slashes are the WCA's minimum of 11 moves. */
const MIN_SLASHES = 6;

/**
 * A uniformly random state in which a slash can be made: each is exactly one order of the pieces.
 */
export function randomState(random: Random): Square1State {
  for (;;) {
    const slots = slotsOf(randomPermutation(random, PIECES));
    if (slots[BOTTOM - 1] !== slots[BOTTOM] && canSlash(slots)) {
      return { slots, isFlipped: random(2) === 1, identities: range(PIECES) };
    }
  }
}

export const scrambleSquare1: StateScrambler = async (random, job) => {
  for (;;) {
    const state = randomState(random);
    const search = await Square1Search.from(state, job);
    const path = await search.until(job, () => search.lowerBound >= MIN_SLASHES);
    if (path.turns.length >= MIN_SLASHES) {
      return writeMoves(movesOf(state, path).map(invertMove).reverse());
    }
  }
};
