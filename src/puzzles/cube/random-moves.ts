import type { MoveScrambler } from '../../core/job.js';
import { pick } from '../../util/random.js';
import { opposite, POSITIVE_FACES } from './faces.js';
import { writeMove, type CubeMove } from './move.js';

const LARGEST_WCA_SIZE = 7;
const SMALL_LENGTHS: Partial<Record<number, number>> = { 2: 12, 3: 25 };
const AMOUNTS = [1, 2, -1];

type Layers = Omit<CubeMove, 'amount'>;

/**
 * What may be turned: outer blocks as the WCA has them, or single layers on larger cubes. Whatever
 * reaches the middle is named from R, U or F alone, since `Rw Lw'` on a 4x4 is only a rotation.
 */
function turnableLayers(size: number): Layers[] {
  const choices: Layers[] = [];
  const inBlocks = size <= LARGEST_WCA_SIZE;
  const perAxis = inBlocks ? size - 1 : size;
  for (const positive of POSITIVE_FACES) {
    for (let choice = 0; choice < perAxis; choice++) {
      const face = choice % 2 === 0 ? positive : opposite(positive);
      const inner = Math.floor(choice / 2) + 1;
      choices.push({ face, outer: inBlocks ? 1 : inner, inner });
    }
  }
  return choices;
}

/**
 * A random-moves scramble. No layer turns again until another axis has turned, so
 * no two moves cancel or merge.
 */
export const randomMoves: MoveScrambler = (random, { size = 3, length }) => {
  const wanted = length ?? SMALL_LENGTHS[size] ?? 20 * (size - 2);
  const choices = turnableLayers(size);
  const moves: string[] = [];
  let turnedOnAxis: Layers[] = [];
  while (moves.length < wanted) {
    const layers = pick(random, choices);
    if (turnedOnAxis.includes(layers)) continue;
    turnedOnAxis = turnedOnAxis.filter(({ face }) => face % 3 === layers.face % 3);
    turnedOnAxis.push(layers);
    moves.push(writeMove(size, { ...layers, amount: pick(random, AMOUNTS) }));
  }
  return moves.join(' ');
};
