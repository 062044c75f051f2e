import type { StateScrambler } from '../../core/job.js';
import { CORNERS, EDGES, isInUpTetrad, mechanism, TRIANGLES } from '../../puzzles/fto/pieces.js';
import {
  permutationOfPlacements,
  type Placement,
  type StickerPermutation,
} from '../../puzzles/shared/cut/pieces.js';
import type { Slot } from '../../puzzles/shared/cut/surface.js';
import { invertMove, writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { parityOf, range, sum } from '../../util/numbers.js';
import { randomPermutation, type Random } from '../../util/random.js';
import { search } from './search.js';
import { loadTables } from './tables.js';
import { viewsToHome } from './views.js';

const TRIANGLE_ORBITS = [true, false].map((isUp) =>
  TRIANGLES.filter(([sticker]) => isInUpTetrad(mechanism.solved[sticker]) === isUp),
);

/** An even permutation with no twists. Triangles look alike, so it can give them any colours. */
function randomPlacement(random: Random, slots: readonly Slot[]): Placement {
  const pieces = randomPermutation(random, slots.length);
  if (parityOf(pieces) === 1) [pieces[0], pieces[1]] = [pieces[1], pieces[0]];
  return { slots, pieces, twists: slots.map(() => 0) };
}

export function randomState(random: Random): StickerPermutation {
  const halfTurns = range(CORNERS.length - 1).map(() => random(2));
  const twists = [...halfTurns, sum(halfTurns) % 2].map((turns) => 2 * turns);
  return permutationOfPlacements([
    { ...randomPlacement(random, CORNERS), twists },
    ...[EDGES, ...TRIANGLE_ORBITS].map((slots) => randomPlacement(random, slots)),
  ]);
}

/** Solving to whichever orientation is nearest would favour some states, so this one goes home. */
export const scrambleFto: StateScrambler = async (random, job) => {
  const views = viewsToHome(randomState(random));
  const { phases } = await search(await loadTables(job), views, () => true, job);
  return writeMoves(phases.flat().map(invertMove).reverse());
};
