/**
 * A quartet says where four consecutively numbered pieces are: the rank of their set of slots × 24,
 * plus the rank of their order in those slots. Five quartets give the whole permutation from two
 * small tables, where one number for eight corners would need a table 24 times as long.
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
import { TURN_COUNT } from '../shared/face-turns.js';

export const ORDERS = 24;
/** The sets that keep to the first eight slots come first. */
export const LAYER_SETS = choose(8, 4);
export const EDGE_SETS = choose(12, 4);

const MOST_SLOTS = 12;
const OTHER_PIECE = 4;
/** Scratch space, which saves an allocation for every quartet. */
const order = new Uint8Array(4);

/** The quartet of the pieces from `first`, given each slot's piece. */
export function quartetOf(pieces: Uint8Array, first: number): number {
  let slots = 0;
  for (let slot = 0, count = 0; slot < pieces.length; slot++) {
    const piece = pieces[slot] - first;
    if (piece < 0 || piece >= OTHER_PIECE) continue;
    slots |= 1 << slot;
    order[count++] = piece;
  }
  return rankSubset(slots) * ORDERS + rankPermutation(order);
}

/** The quartet once each slot's piece has gone to its destination, and been renamed. */
function carry(
  quartet: number,
  destinations: Uint8Array,
  rename = (piece: number) => piece,
): number {
  const slots = unrankSubset(Math.floor(quartet / ORDERS), 4);
  const pieces = unrankPermutation(quartet % ORDERS, 4);
  const carried = new Uint8Array(MOST_SLOTS).fill(OTHER_PIECE);
  for (let slot = 0, count = 0; count < pieces.length; slot++) {
    if ((slots >> slot) & 1) carried[destinations[slot]] = rename(pieces[count++]);
  }
  return quartetOf(carried, 0);
}

/** What a symmetry, which moves slots and renames pieces alike, makes of the pieces from `first`. */
export function quartetImage(quartet: number, first: number, slotMap: Uint8Array): number {
  return carry(quartet, slotMap, (piece) => slotMap[first + piece] % 4);
}

/** By set × 18 + turn: what the turn makes of that set's first quartet, whose pieces are in order. */
export function setTurns(sets: number, destinations: readonly Uint8Array[]): number[] {
  return range(sets).flatMap((set) => destinations.map((each) => carry(set * ORDERS, each)));
}

const ORDER: Coordinate<Uint8Array> = {
  size: ORDERS,
  of: rankPermutation,
  example: (rank) => unrankPermutation(rank, 4),
};

/** By order × 24 + shuffle: that order, shuffled. */
export function shuffledOrders(): Uint16Array {
  const shuffles = range(ORDERS).map((rank) => ORDER.example(rank));
  return moveTable(ORDER, shuffles, (pieces, shuffle) => shuffle.map((from) => pieces[from]));
}

/** The move table of quartets, from those two: a turn shuffles every order of a set alike. */
export function quartetTurns(ofSets: Uint16Array, shuffled: Uint16Array): Uint16Array {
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
