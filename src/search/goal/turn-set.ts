/** The moves that a goal search may make, as permutations of stickers. */

import { range } from '../../util/numbers.js';

/** Where each sticker goes, or for a position, where each sticker is. */
export type Permutation = Uint8Array;

/** The effect of `first` and then `second`. */
export function compose(first: Permutation, second: Permutation): Permutation {
  const both = new Uint8Array(first.length);
  for (let at = 0; at < both.length; at++) both[at] = second[first[at]];
  return both;
}

export function invert(permutation: ArrayLike<number>): Permutation {
  const inverse = new Uint8Array(permutation.length);
  for (let at = 0; at < inverse.length; at++) inverse[permutation[at]] = at;
  return inverse;
}

export function keyOf(stickers: ArrayLike<number>): string {
  return String.fromCharCode.apply(null, stickers as number[]);
}

/** For each sticker, the least sticker that these permutations can take it to. */
export function orbitsUnder(permutations: readonly ArrayLike<number>[]): number[] {
  const orbits = range(permutations[0].length).fill(-1);
  orbits.forEach((orbit, least) => {
    const members = new Set(orbit < 0 ? [least] : []);
    for (const member of members) {
      orbits[member] = least;
      for (const permutation of permutations) members.add(permutation[member]);
    }
  });
  return orbits;
}

export class TurnSet {
  readonly key: string;
  readonly orbits: readonly number[];
  /** The turns that may follow each turn, and last, those that may come first. */
  readonly successors: readonly Uint8Array[];

  /** With every turn, its inverse must be there too. */
  constructor(readonly turns: readonly Permutation[]) {
    this.key = turns.map(keyOf).join('');
    this.orbits = orbitsUnder(turns);
    // A pair is left out if fewer turns or an earlier pair do the same: `R R`, `D U`, `r M`.
    const effects = new Set([range(turns[0].length), ...turns].map(keyOf));
    const isNew = (effect: string): boolean => effects.size < effects.add(effect).size;
    const every = Uint8Array.from(turns.keys());
    this.successors = [
      ...turns.map((first) => every.filter((next) => isNew(keyOf(compose(first, turns[next]))))),
      every,
    ];
  }
}
