/** Dense indices for permutations, orientations and subsets: the coordinates of every table. */

import { bitCount } from '../util/bit-count.js';

export function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}

const PASCAL_ROWS = 33;
const PASCAL = new Int32Array(PASCAL_ROWS * PASCAL_ROWS);
for (let n = 0; n < PASCAL_ROWS; n++) {
  PASCAL[n * PASCAL_ROWS] = 1;
  for (let k = 1; k <= n; k++) {
    PASCAL[n * PASCAL_ROWS + k] = choose(n - 1, k - 1) + choose(n - 1, k);
  }
}

/** The binomial coefficient, for `n` and `k` from 0 to 32. */
export function choose(n: number, k: number): number {
  return PASCAL[n * PASCAL_ROWS + k];
}

/**
 * The lexicographic rank of a permutation of 0 to n − 1, in linear time: a bit set stands in for
 * the Lehmer code's inner loop. Among even permutations alone, the rank is half of this.
 */
export function rankPermutation(permutation: ArrayLike<number>): number {
  const { length } = permutation;
  let rank = 0;
  let used = 0;
  for (let at = 0; at < length; at++) {
    const bit = 1 << permutation[at];
    rank = rank * (length - at) + permutation[at] - bitCount(used & (bit - 1));
    used |= bit;
  }
  return rank;
}

export function unrankPermutation(rank: number, length: number): Uint8Array {
  const permutation = new Uint8Array(length);
  for (let at = length - 1, rest = rank; at >= 0; at--) {
    permutation[at] = rest % (length - at);
    rest = Math.floor(rest / (length - at));
    for (let later = at + 1; later < length; later++) {
      if (permutation[later] >= permutation[at]) permutation[later]++;
    }
  }
  return permutation;
}

/** The rank of orientations that sum to 0 modulo `base`, so that the last one is implied. */
export function rankOrientation(orientation: ArrayLike<number>, base: number): number {
  let rank = 0;
  for (let at = 0; at < orientation.length - 1; at++) rank = rank * base + orientation[at];
  return rank;
}

export function unrankOrientation(rank: number, length: number, base: number): Uint8Array {
  const orientation = new Uint8Array(length);
  let total = 0;
  for (let at = length - 2, rest = rank; at >= 0; at--) {
    orientation[at] = rest % base;
    total += orientation[at];
    rest = Math.floor(rest / base);
  }
  orientation[length - 1] = (base - (total % base)) % base;
  return orientation;
}

/** The rank of a bit set among those with as many members, in numeric order. */
export function rankSubset(bits: number): number {
  let rank = 0;
  for (let rest = bits, members = 1; rest !== 0; rest &= rest - 1, members++) {
    rank += choose(31 - Math.clz32(rest & -rest), members);
  }
  return rank;
}

export function unrankSubset(rank: number, members: number): number {
  let bits = 0;
  for (let bit = 30, rest = rank, left = members; left > 0; bit--) {
    if (choose(bit, left) > rest) continue;
    rest -= choose(bit, left--);
    bits |= 1 << bit;
  }
  return bits;
}
