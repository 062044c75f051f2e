/** Coordinates for sets of centres that stay within some of the slots. */

import { moveTable, type Coordinate } from '../../search/move-table.js';
import { choose, rankSubset, unrankSubset } from '../../search/ranking.js';
import { range } from '../../util/numbers.js';
import { centresAfter } from './moves.js';

/** The coordinate of a mask that holds half of the `count` slots from `first` on. */
export function halfOf(first: number, count: number): Coordinate<number> {
  return {
    size: choose(count, count / 2),
    of: (mask) => rankSubset(mask >> first),
    representative: (rank) => unrankSubset(rank, count / 2) << first,
  };
}

/**
 * As `halfOf`, but a mask and its complement have one value: that of the one without the last slot.
 */
export function partitionOf(first: number, count: number): Coordinate<number> {
  const half = halfOf(first, count);
  const all = (2 ** count - 1) << first;
  const last = 1 << (first + count - 1);
  return { ...half, size: half.size / 2, of: (mask) => half.of(mask & last ? mask ^ all : mask) };
}

export function centreMoves(coordinate: Coordinate<number>, moveCount: number): Uint16Array {
  return moveTable(coordinate, range(moveCount), centresAfter);
}

/** Adds to a move table a parity that some moves change: a value becomes `2 * value + parity`. */
export function withParity(
  table: Uint16Array,
  moveCount: number,
  changeOf: (move: number) => number,
): Uint16Array {
  return new Uint16Array(2 * table.length).map((_, entry) => {
    const [value, move] = [Math.floor(entry / moveCount), entry % moveCount];
    return 2 * table[(value >> 1) * moveCount + move] + ((value & 1) ^ changeOf(move));
  });
}
