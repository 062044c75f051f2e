/** Turns and symmetries, in the one form that covers both. */

import {
  FACE_TURN_CUBIES,
  inverse,
  SOLVED_CUBIES,
  type Cubies,
} from '../../../puzzles/cube/cubies.js';
import { opposite } from '../../../puzzles/cube/faces.js';
import { CORNER_FACES, EDGE_FACES, type Slots } from '../../../puzzles/cube/orbits.js';
import { unrankPermutation } from '../../../search/ranking.js';
import { mod, range } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import { faceOf } from '../../shared/face-turns.js';

/** Takes a position `p` to `before · p · after`, having reversed its twists if it `mirrors`. */
export interface Transform {
  readonly before: Cubies;
  readonly after: Cubies;
  readonly mirrors: boolean;
}

export const TURNS: readonly Transform[] = FACE_TURN_CUBIES.map((turn) => ({
  before: SOLVED_CUBIES,
  after: turn,
  mirrors: false,
}));

/** The premove of each turn: what that turn of a position does to the position's inverse. */
export const PREMOVES: readonly Transform[] = FACE_TURN_CUBIES.map((turn) => ({
  before: inverse(turn),
  after: SOLVED_CUBIES,
  mirrors: false,
}));

export const ALL_FACES = 0b111111;

/** The faces worth turning after each turn: not the same one, and opposite ones in one order. */
export const NEXT_FACES = Uint8Array.from(range(TURNS.length), (turn) => {
  const face = faceOf(turn);
  return ALL_FACES & ~(1 << face) & ~(1 << Math.min(face, opposite(face)));
});

export function allows(faces: number, turn: number): boolean {
  return (faces & (1 << faceOf(turn))) !== 0;
}

export interface Symmetry extends Transform {
  /** The index of the inverse symmetry. */
  readonly inverseIndex: number;
}

/**
 * The permutation and orientation that a map of faces gives these slots: for each, the slot that
 * lands on it, and which of its stickers receives the first sticker of that slot.
 */
function permuteSlots(slots: Slots, faces: readonly number[]): [Uint8Array, Uint8Array] {
  const images = slots.map((slot) => slot.map((face) => faces[face]));
  const sources = Uint8Array.from(slots, (slot) =>
    images.findIndex((image) => image.every((face) => slot.includes(face))),
  );
  return [sources, sources.map((source, at) => slots[at].indexOf(images[source][0]))];
}

function transformOf(faces: readonly number[]): Transform {
  const [corners, twists] = permuteSlots(CORNER_FACES, faces);
  const [edges, flips] = permuteSlots(EDGE_FACES, faces);
  const after = { corners, twists, edges, flips };
  const secondSticker = CORNER_FACES[0].indexOf(faces[CORNER_FACES[corners[0]][1]]);
  return { before: inverse(after), after, mirrors: mod(secondSticker - twists[0], 3) !== 1 };
}

/** The cube's 48 rotations and reflections. The first changes nothing. */
export const symmetries = once((): readonly Symmetry[] => {
  // Any order of the three axes, with any of them reversed.
  const faceMaps = range(48).map((index) => {
    const axes = unrankPermutation(index >> 3, 3);
    const images = Array.from(axes, (face, axis) => ((index >> axis) & 1 ? opposite(face) : face));
    return [...images, ...images.map(opposite)];
  });
  return faceMaps.map((faces) => ({
    ...transformOf(faces),
    inverseIndex: faceMaps.findIndex((other) =>
      faces.every((image, face) => other[image] === face),
    ),
  }));
});
