import type { Shape } from '../../geometry/shape.js';
import type { messages } from './messages.js';

export interface TourStop {
  readonly face: number;
  /** How to get there from the stop before. */
  readonly cue: keyof typeof messages;
  /** The face beyond its top edge. */
  readonly above?: number;
}

const [U, R, F, D, L, B] = [0, 1, 2, 3, 4, 5];

/** A way round a cube that shows each face as it lies in the net, and is easy to follow by hand. */
export const FACE_TOUR: readonly TourStop[] = [
  { face: U, cue: 'tour.first', above: B },
  { face: F, cue: 'tour.tip-up', above: U },
  { face: R, cue: 'tour.turn-left', above: U },
  { face: B, cue: 'tour.turn-left-again', above: U },
  { face: L, cue: 'tour.turn-left-again', above: U },
  { face: D, cue: 'tour.last', above: F },
];

export function tourOf({ palette }: Shape): readonly TourStop[] {
  if (palette.length === FACE_TOUR.length) return FACE_TOUR;
  return palette.map((_, face) => ({ face, cue: 'tour.as-shown' }));
}
