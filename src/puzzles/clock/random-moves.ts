import type { MoveScrambler } from '../../core/job.js';
import { range } from '../../util/numbers.js';
import { randomPermutation } from '../../util/random.js';
import { HOURS } from './layout.js';
import { FLIP, turnOf, WCA_PINS, writeMoves } from './move.js';

const TURNS = Object.values(WCA_PINS);
/** Each turn of each side, and the `y2` between. */
const DEFAULT_LENGTH = 2 * TURNS.length + 1;

/** All turns commute, so none repeats between two `y2`s. Each `y2` counts as a move. */
export const randomMoves: MoveScrambler = (random, { length = DEFAULT_LENGTH }) => {
  const rounds = Math.max(Math.ceil((length + 1) / (TURNS.length + 1)), length > 2 ? 2 : 1);
  const turnCount = length - (rounds - 1);
  const moves = range(rounds).flatMap((round) => {
    const turns = randomPermutation(random, TURNS.length)
      .slice(0, Math.ceil((turnCount - round) / rounds))
      .map((turn) => turnOf(TURNS[turn], 1 + random(HOURS - 1)));
    return round === 0 ? turns : [FLIP, ...turns];
  });
  return writeMoves(moves);
};
