/**
 * A 7x7 has every kind of piece, and what slices do to a piece does not depend on how deep they
 * lie. So the solver learns what its algorithms do by playing them here, whatever the real size.
 */

import { carryStickers, numberedStickers } from '../../puzzles/cube/turning.js';
import { movesOf, type AxisTurn } from './turn.js';

export const MODEL_SIZE = 7;

/** Where each of the model's stickers ends up. */
export function destinationsUnder(turns: readonly AxisTurn[]): Uint32Array {
  const origins = numberedStickers(MODEL_SIZE);
  carryStickers(origins, MODEL_SIZE, movesOf(MODEL_SIZE, turns));
  const destinations = new Uint32Array(origins.length);
  origins.forEach((origin, sticker) => (destinations[origin] = sticker));
  return destinations;
}

/** The two layers that stand for any row and any column. They lie 2 and 1 from the middle. */
export const [MODEL_ROW, MODEL_COLUMN] = [5, 4];

/**
 * One sticker for every row and column: the face it is on, and which way it goes across that face
 * as each of the two grows. Headings count clockwise from rightward.
 */
export interface Track {
  readonly face: number;
  readonly rowHeading: number;
  readonly columnHeading: number;
}

function trackOf(sticker: number): Track | undefined {
  const middle = (MODEL_SIZE - 1) / 2;
  const right = (sticker % MODEL_SIZE) - middle;
  const down = (Math.floor(sticker / MODEL_SIZE) % MODEL_SIZE) - middle;
  const offsets = [right, down, -right, -down];
  const rowHeading = offsets.indexOf(MODEL_ROW - middle);
  const columnHeading = offsets.indexOf(MODEL_COLUMN - middle);
  if (rowHeading < 0 || columnHeading < 0) return undefined;
  return { face: Math.floor(sticker / MODEL_SIZE ** 2), rowHeading, columnHeading };
}

/** The cycles in which turns carry the stickers that lie on both a row and a column. */
export function cyclesUnder(turns: readonly AxisTurn[]): Track[][] {
  const destinations = destinationsUnder(turns);
  const seen = new Set<number>();
  const cycles: Track[][] = [];
  destinations.forEach((_, start) => {
    const cycle: Track[] = [];
    for (let at = start; !seen.has(at); at = destinations[at]) {
      seen.add(at);
      const track = trackOf(at);
      if (track) cycle.push(track);
    }
    if (cycle.length > 1) cycles.push(cycle);
  });
  return cycles;
}
