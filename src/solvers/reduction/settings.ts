/**
 * The limits of each step's search. They count work, not time, so that answers are reproducible.
 */

import { clamp, range } from '../../util/numbers.js';
import type { CentreSettings } from './centres.js';

export interface SearchSettings {
  /** How many candidates the search for each orbit of wings keeps. */
  readonly beamWidth: number;
  readonly centres: CentreSettings;
  /** How many turns back from the end a 3-cycle may go. */
  readonly insertionWindow: number;
}

/**
 * The number of passes at each of the lowest gains, from 1 up. These find most insertions, and each
 * makes places for the next.
 */
const PASSES_BY_GAIN = [3, 3, 2, 2, 2];
/** Breaks the tie when a commutator gains exactly its price. */
const MARGIN = 0.01;

/**
 * The price of a move in each pass. A row usually adds two moves, so the rows worth taking change
 * at each half of a sticker a move. The prices lie just under each such step, from `topGain`
 * stickers a row down to one.
 */
function pricesFrom(topGain: number, passesAt: (gain: number) => number): number[] {
  return range(topGain)
    .map((step) => topGain - step)
    .flatMap((gain) => range(passesAt(gain)).map(() => gain / 2 - MARGIN));
}

/** The best of many rows gains more on a larger cube. */
function topGainOf(size: number): number {
  return Math.round(2 + Math.sqrt(size));
}

export function quickSettings(size: number): SearchSettings {
  const prices = pricesFrom(topGainOf(size), () => 1);
  return {
    beamWidth: 1,
    centres: { prices, randomTrials: 200, anyAmount: false },
    insertionWindow: 100,
  };
}

export function fullSettings(size: number): SearchSettings {
  const prices = pricesFrom(topGainOf(size), (gain) => PASSES_BY_GAIN.at(gain - 1) ?? 1);
  return {
    beamWidth: clamp(Math.round(2000 / size ** 2), 3, 50),
    centres: { prices, randomTrials: 300, anyAmount: size <= 30 },
    insertionWindow: 1500,
  };
}

/** For refining a finished solution: a high price removes its worst commutators, then it falls. */
export function refinementSettings(size: number): SearchSettings {
  const full = fullSettings(size);
  return { ...full, centres: { ...full.centres, prices: pricesFrom(4, () => 2) } };
}

/** How many rounds of refinement a solution gets by default. Large cubes gain little from them. */
export function refinementRoundsFor(size: number): number {
  return Math.floor(300 / size ** 2);
}
