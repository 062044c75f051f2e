/**
 * The coordinate of a partial permutation: where four consecutively numbered pieces are. It is the
 * rank of their set of slots × 24, plus the rank of their order in those slots. Five of them give
 * the whole permutation from two small move tables, where one coordinate for eight corners would
 * need a table 24 times as long.
 */

import { moveTable, type Coordinate } from '../../search/move-table.js';
import {
  choose,
  rankPermutation,
  rankSubset,
  unrankPermutation,
  unrankSubset,
} from '../../search/ranking.js';
import { range } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { TURN_COUNT } from '../shared/face-turns.js';

export const ORDERS = 24;
/** The sets that keep to the first eight slots come first. */
export const LAYER_SETS = choose(8, 4);
export const EDGE_SETS = choose(12, 4);

const MAX_SLOTS = 12;
const OTHER_PIECE = 4;
/** Scratch space, which saves an allocation in every call. */
const order = new Uint8Array(4);
const carried = new Uint8Array(MAX_SLOTS);

/** The partial permutation of the four pieces from `first`, given each slot's piece. */
export function partialPermutationOf(pieces: Uint8Array, first: number): number {
  let slots = 0;
  for (let slot = 0, count = 0; slot < pieces.length; slot++) {
    const piece = pieces[slot] - first;
    if (piece < 0 || piece >= OTHER_PIECE) continue;
    slots |= 1 << slot;
    order[count++] = piece;
  }
  return rankSubset(slots) * ORDERS + rankPermutation(order);
}

/** The partial permutation of pieces in order in a set, once each has gone to its destination. */
function carry(slots: number, destinations: Uint8Array): number {
  carried.fill(OTHER_PIECE);
  for (let slot = 0, piece = 0; piece < OTHER_PIECE; slot++) {
    if ((slots >> slot) & 1) carried[destinations[slot]] = piece++;
  }
  return partialPermutationOf(carried, 0);
}

/** By set × 18 + turn: the partial permutation after the turn, of pieces in order in that set. */
export function setMoveTable(sets: number, destinations: readonly Uint8Array[]): number[] {
  return range(sets).flatMap((set) => {
    const slots = unrankSubset(set, 4);
    return destinations.map((each) => carry(slots, each));
  });
}

const ORDER: Coordinate<Uint8Array> = {
  size: ORDERS,
  of: rankPermutation,
  representative: (rank) => unrankPermutation(rank, 4),
};

/** The multiplication table of the 24 orders, by order × 24 + shuffle. */
export const shuffledOrders = once((): Uint16Array => {
  const shuffles = range(ORDERS).map((rank) => ORDER.representative(rank));
  return moveTable(ORDER, shuffles, (pieces, shuffle) => shuffle.map((from) => pieces[from]));
});

/**
 * The image of each partial permutation in these sets, of the pieces from `first`, under a symmetry.
 * It moves the slots, which shuffles every order of a set alike, and renames the pieces.
 */
export function partialImages(
  sets: readonly number[],
  first: number,
  slotMap: Uint8Array,
): Uint16Array {
  const rename = (piece: number): number => slotMap[first + piece] % 4;
  const renamed = range(ORDERS).map((rank) => ORDER.of(ORDER.representative(rank).map(rename)));
  const shuffled = shuffledOrders();
  const images = new Uint16Array(sets.length * ORDERS);
  sets.forEach((set, at) => {
    const moved = carry(unrankSubset(set, 4), slotMap);
    const shuffle = moved % ORDERS;
    for (let rank = 0; rank < ORDERS; rank++) {
      images[at * ORDERS + rank] = moved - shuffle + shuffled[renamed[rank] * ORDERS + shuffle];
    }
  });
  return images;
}

/** The whole move table, from the two above: a turn shuffles every order of a set alike. */
export function partialMoveTable(ofSets: Uint16Array, shuffled: Uint16Array): Uint16Array {
  const table = new Uint16Array(ofSets.length * ORDERS);
  for (let entry = 0; entry < ofSets.length; entry++) {
    const turn = entry % TURN_COUNT;
    const shuffle = ofSets[entry] % ORDERS;
    const firstOfSet = ofSets[entry] - shuffle;
    let at = (entry - turn) * ORDERS + turn;
    for (let row = shuffle; row < shuffled.length; row += ORDERS, at += TURN_COUNT) {
      table[at] = firstOfSet + shuffled[row];
    }
  }
  return table;
}
