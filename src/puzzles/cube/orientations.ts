import { cross } from '../../geometry/vector.js';
import { FACES, faceToward, opposite } from './faces.js';

/** The colour on each face of a solved cube in some orientation. */
export type Orientation = readonly number[];

/** The solved cube with these colours up and front, or `undefined` if they are not neighbours. */
export function orientationWith(up: number, front: number): Orientation | undefined {
  if (!(up in FACES && front in FACES) || up % 3 === front % 3) return undefined;
  const right = faceToward(cross(FACES[up].normal, FACES[front].normal));
  return [up, right, front, opposite(up), opposite(right), opposite(front)];
}

/** Whether a real cube can show these six colours on its faces, in face order. */
export function isOrientation(colors: readonly number[]): boolean {
  const [up, , front] = colors;
  return orientationWith(up, front)?.every((color, face) => color === colors[face]) ?? false;
}

/** Renames each colour after the face that should end up with it. */
export function relabel(stickers: Uint8Array, targetColors: readonly number[]): Uint8Array {
  const faces = targetColors.map((_, color) => targetColors.indexOf(color));
  return stickers.map((color) => faces[color]);
}

export function isSolvedCube(stickers: Uint8Array): boolean {
  const area = stickers.length / 6;
  const colors = FACES.map((_, face) => stickers[face * area]);
  return (
    colors.every((color, face) => {
      for (let at = face * area; at < (face + 1) * area; at++) {
        if (stickers[at] !== color) return false;
      }
      return true;
    }) && isOrientation(colors)
  );
}
