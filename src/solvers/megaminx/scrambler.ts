import type { StateScrambler } from '../../core/job.js';
import { CENTRES, CORNERS, EDGES } from '../../puzzles/megaminx/pieces.js';
import {
  permutationOfPlacements,
  type Placement,
  type StickerPermutation,
} from '../../puzzles/shared/cut/pieces.js';
import type { Slot } from '../../puzzles/shared/cut/surface.js';
import { invertMove, writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { mod, parityOf, range, sum } from '../../util/numbers.js';
import { randomPermutation, type Random } from '../../util/random.js';
import { firstSolution } from './index.js';

/** An even permutation, with twists that sum to zero. */
function randomPlacement(random: Random, slots: readonly Slot[]): Placement {
  const pieces = randomPermutation(random, slots.length);
  if (parityOf(pieces) === 1) [pieces[0], pieces[1]] = [pieces[1], pieces[0]];
  const sides = slots[0].length;
  const twists = range(slots.length - 1).map(() => random(sides));
  return { slots, pieces, twists: [...twists, mod(-sum(twists), sides)] };
}

export function randomState(random: Random): StickerPermutation {
  return permutationOfPlacements([
    randomPlacement(random, CORNERS),
    randomPlacement(random, EDGES),
    { slots: CENTRES, pieces: range(CENTRES.length), twists: CENTRES.map(() => 0) },
  ]);
}

export const scrambleMegaminx: StateScrambler = async (random, job) => {
  const solution = (await firstSolution(randomState(random), job)).flatMap(({ moves }) => moves);
  return writeMoves(solution.map(invertMove).reverse());
};
