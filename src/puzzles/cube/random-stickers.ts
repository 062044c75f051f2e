import { randomPermutation, type Random } from '../../util/random.js';
import { Cube } from './cube.js';
import { randomCubies } from './cubies.js';
import {
  centreOrbits,
  centreStickers,
  CORNER_FACES,
  cornerSlots,
  EDGE_FACES,
  edgeSlots,
  WING_FACES,
  wingDepths,
  wingSlots,
  type Slots,
} from './orbits.js';
import { solvedStickers } from './turning.js';

const ORBIT_LENGTH = 24;
const CENTRES_PER_FACE = 4;

/** A uniformly random solvable cube. An odd cube's fixed centres stay at home. */
export function randomCube(random: Random, size: number): Cube {
  const stickers = solvedStickers(size);

  function place(slots: Slots, homes: Slots, pieces: ArrayLike<number>, twists?: Uint8Array): void {
    slots.forEach((slot, index) => {
      homes[pieces[index]].forEach((color, at) => {
        stickers[slot[(at + (twists?.[index] ?? 0)) % slot.length]] = color;
      });
    });
  }

  // Corners are uniform by themselves, so an even cube simply leaves the edges out.
  const { corners, twists, edges, flips } = randomCubies(random);
  place(cornerSlots(size), CORNER_FACES, corners, twists);
  if (size % 2 === 1) place(edgeSlots(size), EDGE_FACES, edges, flips);
  for (const depth of wingDepths(size)) {
    place(wingSlots(size, depth), WING_FACES, randomPermutation(random, ORBIT_LENGTH));
  }
  for (const [row, column] of centreOrbits(size)) {
    const pieces = randomPermutation(random, ORBIT_LENGTH);
    centreStickers(size, row, column).forEach((sticker, slot) => {
      stickers[sticker] = Math.floor(pieces[slot] / CENTRES_PER_FACE);
    });
  }
  return new Cube(stickers);
}
