/** Stickers that can be found on a real puzzle, and that so fix how it is held. */

import { modelOf, type Position } from '../../core/puzzle.js';
import { sum } from '../../util/numbers.js';
import { centreOf, colorsOf, editorOf, faceOf } from '../paint/editing.js';
import { faceOutlines } from '../paint/face-geometry.js';

export interface Landmark {
  /** Two centres, or one corner: at the top right of the front face, or at its top. */
  readonly kind: 'centres' | 'corner' | 'point';
  readonly stickers: readonly number[];
  readonly front: number;
  readonly top: number | undefined;
}

/** `undefined` for a puzzle that has no such stickers, as a Clock has not. */
export function landmarkOf(position: Position): Landmark | undefined {
  const model = modelOf(position);
  const { shape } = model;
  const corners = editorOf(model)?.orbits(position)[0].slots;
  const [up, front] = ['U', 'F'].map((name) =>
    shape.palette.findIndex(({ face }) => face === name),
  );
  if (!corners || front < 0) return undefined;
  const [topCentre, frontCentre] = [up, front].map((face) => centreOf(position, face));
  if (topCentre !== undefined && frontCentre !== undefined) {
    return {
      kind: 'centres',
      stickers: [topCentre, frontCentre],
      front: frontCentre,
      top: topCentre,
    };
  }

  const on = (face: number, slot: readonly number[]): number | undefined =>
    slot.find((sticker) => faceOf(position, sticker) === face);
  const outlines = faceOutlines(shape, front);
  const perFace = colorsOf(position).length / shape.palette.length;
  const height = (sticker: number): number =>
    sum(outlines[sticker % perFace].map(([x, y]) => x - 4 * y));
  const [highest] = corners
    .flatMap((slot) => on(front, slot) ?? [])
    .sort((a, b) => height(b) - height(a));
  const stickers = corners.find((slot) => slot.includes(highest)) ?? [];
  return { kind: model.size ? 'corner' : 'point', stickers, front: highest, top: on(up, stickers) };
}
