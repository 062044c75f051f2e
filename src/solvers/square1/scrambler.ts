import type { StateScrambler } from '../../core/job.js';
import { BOTTOM, canSlash, PIECES, slotsOf } from '../../puzzles/square1/layout.js';
import { invertMove, writeMoves } from '../../puzzles/square1/move.js';
import type { Square1State } from '../../puzzles/square1/state-text.js';
import { range } from '../../util/numbers.js';
import { randomPermutation, type Random } from '../../util/random.js';
import { movesOf } from './route.js';
import { Search } from './search.js';

/** With the turns between them, six slashes are the WCA's minimum of 11 moves. */
const FEWEST_SLASHES = 6;

/** Each state in which a slash can be made is just one order of the pieces, so all are as likely. */
export function randomState(random: Random): Square1State {
  for (;;) {
    const slots = slotsOf(randomPermutation(random, PIECES));
    if (slots[BOTTOM - 1] !== slots[BOTTOM] && canSlash(slots)) {
      return { slots, isFlipped: random(2) === 1, paint: range(PIECES) };
    }
  }
}

export const scrambleSquare1: StateScrambler = async (random, job) => {
  for (;;) {
    const state = randomState(random);
    const search = await Search.from(state, job);
    const route = await search.until(job, () => search.lowerBound >= FEWEST_SLASHES);
    if (route.turns.length >= FEWEST_SLASHES) {
      return writeMoves(movesOf(state, route).map(invertMove).reverse());
    }
  }
};
