/** A state's score is a sum of terms. It is 0 at the goal, and only there. */

import { bitCount } from '../../../util/bit-count.js';
import type { IndexedPart } from './parts.js';

/** Adds its share to the scores of a batch of states, given as one column for each part. */
export type Term = (columns: readonly Int32Array[], count: number, scores: Int32Array) => void;

/** What a table's score adds to the state's. */
type Cost = (score: number) => number;

export function linear(weight: number): Cost {
  return (score) => weight * score;
}

/**
 * Favours states whose parts are all about as far from the goal. On a plain sum, a beam tends to
 * solve some parts at the expense of the rest, and is then stuck.
 */
export function squared(weight: number): Cost {
  return (score) => weight * score * score;
}

let spare = new Int32Array();

/** Looks a part up in its score table, and adds what that score costs. */
export function tableTerm(
  column: number,
  part: IndexedPart,
  table: Uint8Array,
  costOf: Cost,
): Term {
  const costs = new Int32Array(256).map((_, score) => costOf(score));
  return (columns, count, scores) => {
    if (spare.length < count) spare = new Int32Array(scores.length);
    const indices = part.indicesOf(columns[column], count, spare);
    for (let at = 0; at < count; at++) scores[at] += costs[table[indices[at]]];
  };
}

/** Counts the slots in which two masks differ. */
export function mismatchTerm(one: number, other: number, weight: number): Term {
  return (columns, count, scores) => {
    const [ones, others] = [columns[one], columns[other]];
    for (let at = 0; at < count; at++) {
      scores[at] += Math.imul(weight, bitCount(ones[at] ^ others[at]));
    }
  };
}

/** Counts the neighbours that differ round the rings of eight centres, on all six faces. */
export function ringTerm(corners: number, sides: number, weight: number): Term {
  return (columns, count, scores) => {
    const [cornerMasks, sideMasks] = [columns[corners], columns[sides]];
    for (let at = 0; at < count; at++) {
      const before = cornerMasks[at];
      const after = ((before >> 1) & 0x777777) | ((before << 3) & 0x888888);
      const mismatches = bitCount(before ^ sideMasks[at]) + bitCount(after ^ sideMasks[at]);
      scores[at] += Math.imul(weight, mismatches);
    }
  };
}
