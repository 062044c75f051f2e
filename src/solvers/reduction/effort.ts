/** How hard each step tries. All of it is counted in work, so that no answer depends on a clock. */

import { clamp, range } from '../../util/numbers.js';
import type { CentrePlan } from './centres.js';

export interface Effort {
  /** How many drafts the search for each orbit of wings keeps. */
  readonly beamWidth: number;
  readonly centres: CentrePlan;
  /** How many turns back from the end a 3-cycle may go. */
  readonly reach: number;
}

/** Sweeps at the lowest gains, from 1 up. They find most, and each opens places for the next. */
const SWEEPS_BY_GAIN = [3, 3, 2, 2, 2];
/** Breaks the tie when a batch gains exactly its price. */
const MARGIN = 0.01;

/**
 * A row usually adds two moves, so what is worth taking changes at each half of a sticker a move.
 * These prices lie just under each such step, from `topGain` stickers a row down to one.
 */
function pricesFrom(topGain: number, sweepsAt: (gain: number) => number): number[] {
  return range(topGain)
    .map((step) => topGain - step)
    .flatMap((gain) => range(sweepsAt(gain)).map(() => gain / 2 - MARGIN));
}

/** The best of many rows gains more on a larger cube. */
function topGainOf(size: number): number {
  return Math.round(2 + Math.sqrt(size));
}

export function quickEffort(size: number): Effort {
  const prices = pricesFrom(topGainOf(size), () => 1);
  return { beamWidth: 1, centres: { prices, randomCores: 200, anyAmount: false }, reach: 100 };
}

export function fullEffort(size: number): Effort {
  const prices = pricesFrom(topGainOf(size), (gain) => SWEEPS_BY_GAIN.at(gain - 1) ?? 1);
  return {
    beamWidth: clamp(Math.round(2000 / size ** 2), 3, 50),
    centres: { prices, randomCores: 300, anyAmount: size <= 30 },
    reach: 1500,
  };
}

/** For going over a finished solution: dear enough to undo its worst batches, and then cheap. */
export function polishingEffort(size: number): Effort {
  const full = fullEffort(size);
  return { ...full, centres: { ...full.centres, prices: pricesFrom(4, () => 2) } };
}

/** How many times a solution is polished unless told otherwise. Large cubes gain little by it. */
export function polishesFor(size: number): number {
  return Math.floor(300 / size ** 2);
}
