import type { MoveScrambler } from '../../core/job.js';
import { range } from '../../util/numbers.js';
import { pick, type Random } from '../../util/random.js';
import {
  HALF_SLOTS,
  jams,
  LAYER_SLOTS,
  LAYERS,
  slashed,
  SOLVED_SLOTS,
  turned,
  type Slots,
} from './layout.js';
import { SLASH, turnOf, writeMoves, type Square1Move, type Square1Turn } from './move.js';

const DEFAULT_LENGTH = 40;
const STEPS = range(LAYER_SLOTS);

/** A turn that allows a slash. Never (0,0), nor (6,6), which would only exchange the layers. */
function turnBeforeSlash(random: Random, slots: Slots): Square1Turn {
  const choices = LAYERS.map((layer) => STEPS.filter((steps) => !jams(slots, layer, steps)));
  for (;;) {
    const [top, bottom] = choices.map((steps) => pick(random, steps));
    if (top !== bottom || top % HALF_SLOTS !== 0) return turnOf(top, bottom);
  }
}

/** Turns and slashes alternate, and each counts as a move. */
export const randomMoves: MoveScrambler = (random, { length = DEFAULT_LENGTH }) => {
  const moves: Square1Move[] = [];
  for (let slots = SOLVED_SLOTS; moves.length < length;) {
    const turn = turnBeforeSlash(random, slots);
    moves.push(turn, SLASH);
    slots = slashed(turned(slots, turn.top, turn.bottom));
  }
  return writeMoves(moves.slice(0, length));
};
