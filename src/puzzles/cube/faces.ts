import type { FaceFrame, Swatch } from '../../geometry/shape.js';
import { dot, type Vec3 } from '../../geometry/vector.js';

/** Faces, and the colours that start on them, are numbered in this order. */
export const FACE_LETTERS = 'URFDLB';
export const [U, R, F, D, L, B] = [0, 1, 2, 3, 4, 5];

/** How each face lies in the unfolded net, and so how its stickers are numbered. */
export const FACES: readonly FaceFrame[] = [
  { normal: [0, 1, 0], right: [1, 0, 0], down: [0, 0, 1] },
  { normal: [1, 0, 0], right: [0, 0, -1], down: [0, -1, 0] },
  { normal: [0, 0, 1], right: [1, 0, 0], down: [0, -1, 0] },
  { normal: [0, -1, 0], right: [1, 0, 0], down: [0, 0, -1] },
  { normal: [-1, 0, 0], right: [0, 0, 1], down: [0, -1, 0] },
  { normal: [0, 0, -1], right: [-1, 0, 0], down: [0, -1, 0] },
];

/** The column and row of each face in the net: U above L F R B above D. */
export const NET_PLACES: readonly (readonly [column: number, row: number])[] = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 1],
  [3, 1],
];

export const PALETTE: readonly Swatch[] = [
  { face: 'U', name: 'white', color: '#f7f7f5' },
  { face: 'R', name: 'red', color: '#dc2430' },
  { face: 'F', name: 'green', color: '#12b04f' },
  { face: 'D', name: 'yellow', color: '#ffd91c' },
  { face: 'L', name: 'orange', color: '#ff8317' },
  { face: 'B', name: 'blue', color: '#1666e0' },
];

/** The face at the positive end of axis 0 (x), 1 (y) and 2 (z). */
export const POSITIVE_FACES: readonly number[] = [R, U, F];

export function axisOf(face: number): number {
  return POSITIVE_FACES.indexOf(face % 3);
}

export function opposite(face: number): number {
  return (face + 3) % 6;
}

export function faceToward(direction: Vec3): number {
  return FACES.findIndex(({ normal }) => dot(normal, direction) > 0.5);
}
