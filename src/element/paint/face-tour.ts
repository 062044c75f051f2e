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

/** A Pyraminx's faces are numbered front, left, right and down. */
const PYRAMID_TOUR: readonly TourStop[] = [
  { face: 0, cue: 'tour.first' },
  { face: 2, cue: 'tour.turn-left' },
  { face: 1, cue: 'tour.turn-left-again' },
  { face: 3, cue: 'tour.last' },
];

export function tourOf({ palette }: Shape): readonly TourStop[] {
  const tour = [FACE_TOUR, PYRAMID_TOUR].find(({ length }) => length === palette.length);
  return tour ?? palette.map((_, face) => ({ face, cue: 'tour.as-shown' }));
}
