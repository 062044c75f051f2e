import { tooLarge } from '../../../core/limits.js';
import { range } from '../../../util/numbers.js';
import { axisOf } from '../faces.js';
import { faceOf, layerNumber, stickersAt } from '../geometry.js';
import type { CubeState } from '../state.js';

/** Another program's axes and colours, which exist only inside its format. */
export interface CoordinateFrame {
  /** For each of its axes, which of ours it is. Both programs point them the way we do. */
  readonly axes: readonly number[];
  /** What it calls the colour of each face, in face order. */
  readonly colors: string;
  /** A larger cube's text would be too long to read back. */
  readonly maxSize: number;
}

/** +X is F, +Y is R and +Z is U. */
export const C3CUBE: CoordinateFrame = { axes: [2, 0, 1], colors: 'BYRGWO', maxSize: 200 };

/** +x is R, +y is F and +z is U. */
export const DFAVA: CoordinateFrame = { axes: [0, 2, 1], colors: '531246', maxSize: 500 };

/** A piece, with its vectors in the order of a frame's axes. */
export interface FramePiece {
  /** Its layers, counted from 0. */
  readonly indices: readonly number[];
  readonly position: readonly number[];
  /** `?` for a blank, and `undefined` on a side that is hidden. */
  readonly colors: readonly (string | undefined)[];
  readonly stickers: readonly number[];
}

function pieceAt(
  { axes, colors }: CoordinateFrame,
  cube: CubeState,
  indices: number[],
): FramePiece {
  const { size } = cube;
  const centred = indices.map((index) => index - (size - 1) / 2);
  const [x, y, z] = range(3).map((axis) => centred[axes.indexOf(axis)]);
  const stickers = stickersAt(size, [x, y, z]);
  const colorOn = (axis: number): string | undefined => {
    const sticker = stickers.find((at) => axisOf(faceOf(size, at)) === axis);
    return sticker === undefined ? undefined : colors.charAt(cube.stickers[sticker]) || '?';
  };
  return { indices, position: centred.map(layerNumber), colors: axes.map(colorOn), stickers };
}

/** The visible pieces, sorted by the frame's first axis, then its second, then its third. */
export function piecesInFrame(frame: CoordinateFrame, cube: CubeState): FramePiece[] {
  if (cube.size > frame.maxSize) {
    throw tooLarge('The size is too large for this format', frame.maxSize);
  }
  const last = cube.size - 1;
  const layers = range(cube.size);
  return layers.flatMap((x) =>
    layers.flatMap((y) => {
      const isInside = x % last > 0 && y % last > 0;
      return (isInside ? [0, last] : layers).map((z) => pieceAt(frame, cube, [x, y, z]));
    }),
  );
}
