/**
 * Traces algorithms on a model cube. A 7x7 has every kind of piece, and what slices do to a piece
 * does not depend on how deep they lie, so the results hold at every size.
 */

import { carryStickers, numberedStickers } from '../../puzzles/cube/turning.js';
import { movesOf, type AxisTurn } from './axis-turn.js';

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
 * Locates one centre sticker for any row and column: its face, and the direction in which it moves
 * across that face as the row grows, and as the column does. Directions count clockwise from
 * rightward.
 */
export interface StickerLocator {
  readonly face: number;
  readonly rowDirection: number;
  readonly columnDirection: number;
}

function locatorOf(sticker: number): StickerLocator | undefined {
  const middle = (MODEL_SIZE - 1) / 2;
  const right = (sticker % MODEL_SIZE) - middle;
  const down = (Math.floor(sticker / MODEL_SIZE) % MODEL_SIZE) - middle;
  const offsets = [right, down, -right, -down];
  const rowDirection = offsets.indexOf(MODEL_ROW - middle);
  const columnDirection = offsets.indexOf(MODEL_COLUMN - middle);
  if (rowDirection < 0 || columnDirection < 0) return undefined;
  return { face: Math.floor(sticker / MODEL_SIZE ** 2), rowDirection, columnDirection };
}

/** The cycles in which turns carry the stickers that lie on both a row and a column. */
export function cyclesUnder(turns: readonly AxisTurn[]): StickerLocator[][] {
  const destinations = destinationsUnder(turns);
  const seen = new Set<number>();
  const cycles: StickerLocator[][] = [];
  destinations.forEach((_, start) => {
    const cycle: StickerLocator[] = [];
    for (let at = start; !seen.has(at); at = destinations[at]) {
      seen.add(at);
      const locator = locatorOf(at);
      if (locator) cycle.push(locator);
    }
    if (cycle.length > 1) cycles.push(cycle);
  });
  return cycles;
}
