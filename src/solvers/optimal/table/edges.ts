/** The edges' part of an entry: which slice each belongs to, and whether it is flipped. */

import { rankSubset } from '../../../search/ranking.js';
import { bitCount } from '../../../util/bit-count.js';
import { range } from '../../../util/numbers.js';
import { EDGES, GROUP_ENTRIES, PIECE_MASK, ROW_ENTRIES, TWIST_BIT } from '../assembly/layout.js';
import { EDGE_COUNT } from './views.js';

/** Sets of edges, a bit each. The S slice has the other four. */
export const E_SLICE = 0b1111_0000_0000;
export const M_SLICE = 0b0000_1010_1010;
export const SLICE_EDGES = 4;

const HALF = EDGE_COUNT / 2;
const LOW_HALF = (1 << HALF) - 1;
/** A group's header, its least distance, takes the space of this many entries. */
const HEADER_ENTRIES = 2;

/** Deletes the bits in `taken` from `members`, and shifts the others down to fill the gaps. */
function deleteBits(members: number, taken: number): number {
  let compacted = 0;
  for (let slot = HALF - 1; slot >= 0; slot--) {
    if (((taken >> slot) & 1) === 0) compacted = (compacted << 1) | ((members >> slot) & 1);
  }
  return compacted;
}

/** For each set of slots that the E slice's edges can be in: its place in a row. */
export const E_PLACES = Uint16Array.from(range(2 ** EDGE_COUNT), (slots) => {
  if (bitCount(slots) !== SLICE_EDGES) return 0;
  const rank = rankSubset(slots);
  return rank + HEADER_ENTRIES * (1 + Math.floor(rank / (GROUP_ENTRIES - HEADER_ENTRIES)));
});

function tabulateHalves(rank: (e: number, m: number) => number): Uint8Array {
  return Uint8Array.from(range(2 ** EDGE_COUNT), (both) => rank(both & LOW_HALF, both >> HALF));
}

// The row is the rank of the M slice's slots among the eight that E leaves. A rank is a sum over
// members, so it splits into two tables that are small enough to stay in the fastest cache.
export const M_LOW_RANKS = tabulateHalves((e, m) => rankSubset(deleteBits(m, e)));
export const M_HIGH_RANKS = tabulateHalves((e, m) => {
  const lowSlots = HALF - (SLICE_EDGES - bitCount(e));
  const lowMembers = Math.max(SLICE_EDGES - bitCount(m), 0);
  return rankSubset((deleteBits(m, e) << lowSlots) | ((1 << lowMembers) - 1));
});

/** The entry within a block, given the slots that hold the E and the M slice's edges. */
export function placeInBlock(e: number, m: number): number {
  const row =
    M_LOW_RANKS[(e & LOW_HALF) | ((m & LOW_HALF) << HALF)] +
    M_HIGH_RANKS[(e >> HALF) | (m & ~LOW_HALF)];
  return row * ROW_ENTRIES + E_PLACES[e];
}

export function slotsOf(slice: number, view: Uint8Array): number {
  let slots = 0;
  for (let slot = 0; slot < EDGE_COUNT; slot++) {
    slots |= ((slice >> (view[EDGES + slot] & PIECE_MASK)) & 1) << slot;
  }
  return slots;
}

/** The flips of the first `count` slots. */
export function flipsOf(view: Uint8Array, count: number): number {
  let flips = 0;
  for (let slot = 0; slot < count; slot++) flips |= (view[EDGES + slot] >> TWIST_BIT) << slot;
  return flips;
}
