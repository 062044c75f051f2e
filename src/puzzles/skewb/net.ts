import { add, scale, type Vec2 } from '../../geometry/vector.js';
import type { Face, NetFace } from '../shared/cut/design.js';
import { unfold } from '../shared/cut/unfold.js';

const SLANT = Math.sqrt(3) / 2;
/** Moves the faces apart. */
const SPREAD = 1.06;

/** The directions in the picture of the cube's edges. */
const DOWN: Vec2 = [0, 1];
const DOWN_RIGHT: Vec2 = [SLANT, 0.5];
const DOWN_LEFT: Vec2 = [-SLANT, 0.5];
const UP_RIGHT: Vec2 = [SLANT, -0.5];

/** Each face's middle, with the front corner at the origin, and the ways its rows and columns run. */
const PLACES: Readonly<Record<string, readonly [centre: Vec2, row: Vec2, column: Vec2]>> = {
  U: [[0, -1], DOWN_RIGHT, DOWN_LEFT],
  F: [[-SLANT, 0.5], DOWN_RIGHT, DOWN],
  R: [[SLANT, 0.5], UP_RIGHT, DOWN],
  L: [[-3 * SLANT, -0.5], DOWN_RIGHT, DOWN],
  B: [[3 * SLANT, -0.5], UP_RIGHT, DOWN],
  D: [[-SLANT, 2.5], DOWN_RIGHT, DOWN],
};

/** TNoodle's picture: the three faces round the front corner, with the others folded out. */
export function cornerOnNet(faces: readonly Face[]): NetFace[] {
  return unfold(faces).map(({ right, down }, at) => {
    const [[left, top], row, column] = PLACES[faces[at].face];
    const [x, y] = [0, 1].map((axis) => add(scale(right, row[axis]), scale(down, column[axis])));
    return { centre: [left * SPREAD, top * SPREAD], right: x, down: y };
  });
}
