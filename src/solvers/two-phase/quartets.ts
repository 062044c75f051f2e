/**
 * A quartet says where four consecutively numbered pieces are: the rank of their set of slots × 24,
 * plus the rank of their order. Five quartets give the whole permutation from two small tables,
 * where one number for eight corners would need a table 24 times as long.
 */

import { once } from '../../core/once.js';
import { range } from '../../core/numbers.js';
import { moveTable, type Coordinate } from '../../search/move-table.js';
import { choose, unrankPermutation, unrankSubset } from '../../search/ranking.js';

export const ORDERS = 24;
/** The quartets that keep to the first eight slots come first. */
export const LAYER_QUARTETS = choose(8, 4) * ORDERS;
export const EDGE_QUARTETS = choose(12, 4) * ORDERS;

/** A quartet's places are its pieces' slots, in four bits each. */
const PLACE_BITS = 4;
const PLACE_MASK = 0xf;

const numbering = once(() => {
  const places = new Uint16Array(EDGE_QUARTETS);
  const quartets = new Uint16Array(1 << (4 * PLACE_BITS));
  const orders = range(ORDERS).map((rank) => unrankPermutation(rank, 4));
  const allSlots = range(12);
  for (let quartet = 0; quartet < EDGE_QUARTETS;) {
    const set = unrankSubset(quartet / ORDERS, 4);
    const slots = allSlots.filter((slot) => (set >> slot) & 1);
    for (const order of orders) {
      for (let piece = 0; piece < 4; piece++) {
        places[quartet] |= slots[order[piece]] << (piece * PLACE_BITS);
      }
      quartets[places[quartet]] = quartet++;
    }
  }
  return { places, quartets };
});

function slotOf(places: number, piece: number): number {
  return (places >> (piece * PLACE_BITS)) & PLACE_MASK;
}

/** The quartet of the pieces from `first`, which is a multiple of 4, given each slot's piece. */
export function quartetOf(pieces: Uint8Array, first: number): number {
  let places = 0;
  for (let slot = 0; slot < pieces.length; slot++) {
    const piece = pieces[slot] - first;
    if (piece >= 0 && piece < 4) places |= slot << (piece * PLACE_BITS);
  }
  return numbering().quartets[places];
}

/** A move table, from each move's destination for every slot. */
export function quartetTurns(size: number, moves: readonly Uint8Array[]): Uint16Array {
  const { places, quartets } = numbering();
  const coordinate: Coordinate<number> = {
    size,
    of: (each) => quartets[each],
    example: (quartet) => places[quartet],
  };
  return moveTable(coordinate, moves, (from, destinations) => {
    let to = 0;
    for (let piece = 0; piece < 4; piece++) {
      to |= destinations[slotOf(from, piece)] << (piece * PLACE_BITS);
    }
    return to;
  });
}

/** What a symmetry, which moves slots and renames pieces alike, makes of the pieces from `first`. */
export function quartetImage(quartet: number, first: number, slotMap: Uint8Array): number {
  const { places, quartets } = numbering();
  let image = 0;
  for (let piece = 0; piece < 4; piece++) {
    const renamed = slotMap[first + piece] % 4;
    image |= slotMap[slotOf(places[quartet], piece)] << (renamed * PLACE_BITS);
  }
  return quartets[image];
}
