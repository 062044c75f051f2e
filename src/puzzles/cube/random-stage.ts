/** Random positions for practice: at the start of a stage, or at the case that an algorithm solves. */

import { readAlgorithm } from '../../notation/algorithm.js';
import { invertAll } from '../../notation/moves.js';
import { parityOf, range } from '../../util/numbers.js';
import { randomPermutation, type Random } from '../../util/random.js';
import { classesOf, type Classes } from '../shared/goal.js';
import { Cube, cubeModel, playMoves } from './cube.js';
import { U } from './faces.js';
import { outerOrbits } from './homes.js';
import { faceTurn } from './move.js';
import { solvedStickers } from './turning.js';
import { uprightRotation } from './upright-rotation.js';

/** These are dimmed as if edges were oriented first, but are solved in one go. */
const FIRST_STAGES = ['eo-line', 'eo-cross'];

/** Draws evenly from the arrangements that keep `classes`. `undefined` if the one drawn is illegal. */
function shuffled(random: Random, size: number, classes: Classes): Cube | undefined {
  const stickers = solvedStickers(size);
  let parity = 0;
  for (const [slots, colors] of outerOrbits(size)) {
    // A slot starts with the sticker by which its piece's orientation is judged.
    const classOf = (slot: number): number => classes[slots[slot][0]];
    let twists = 0;
    for (const own of new Set(range(slots.length).map(classOf))) {
      const alike = range(slots.length).filter((slot) => classOf(slot) === own);
      const permutation = randomPermutation(random, alike.length);
      parity ^= parityOf(permutation);
      permutation.forEach((to, from) => {
        const slot = slots[alike[to]];
        const twist = own === 0 ? random(slot.length) : 0;
        twists = (twists + twist) % slot.length;
        colors[alike[from]].forEach((color, side) => {
          stickers[slot[(side + twist) % slot.length]] = color;
        });
      });
    }
    if (twists !== 0) return undefined;
  }
  return size === 2 || parity === 0 ? new Cube(stickers) : undefined;
}

/** A 2x2 or 3x3 on which all before the stage is solved, and the rest is uniformly random. */
export function randomAtStage(random: Random, size: number, stage: string): Cube {
  // Winter Variation starts with the top edges oriented and the last pair joined, above its slot.
  if (stage === 'wv') return randomAtStage(random, size, 'zbll').apply("R U R'");
  const model = cubeModel(size);
  const lists = FIRST_STAGES.includes(stage) ? [] : (model.goals?.stage?.(stage)?.lists ?? []);
  const classes = classesOf(model, lists.slice(0, -1));
  for (;;) {
    const cube = shuffled(random, size, classes);
    if (cube) return cube;
  }
}

/** What the algorithm solves, between two random turns of U. */
export function randomAtCase(random: Random, size: number, algorithm: string): Cube {
  const { syntax } = cubeModel(size);
  const { moves } = readAlgorithm(syntax, algorithm);
  return playMoves(Cube.solved(size), [
    faceTurn(U, random(4)),
    ...uprightRotation(size, moves),
    ...invertAll(syntax, moves),
    faceTurn(U, random(4)),
  ]);
}
