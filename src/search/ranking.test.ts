import { expect, it } from 'vitest';
import { bitCount } from '../util/bit-count.js';
import { range } from '../util/numbers.js';
import {
  choose,
  rankOrientation,
  rankPermutation,
  rankSubset,
  unrankOrientation,
  unrankPermutation,
  unrankSubset,
} from './ranking.js';

it('ranks permutations in lexicographic order', () => {
  const all = range(720).map((rank) => unrankPermutation(rank, 6));
  expect(all.map(rankPermutation)).toEqual(range(720));
  expect(all.map(String)).toEqual(all.map(String).sort());
});

it('ranks orientations, whose sum is a whole number of turns', () => {
  const all = range(81).map((rank) => unrankOrientation(rank, 5, 3));
  expect(all.map((twists) => rankOrientation(twists, 3))).toEqual(range(81));
  expect(all.filter((twists) => twists.reduce((a, b) => a + b) % 3 !== 0)).toEqual([]);
});

it('ranks subsets in numeric order', () => {
  const subsets = range(4096).filter((bits) => bitCount(bits) === 4);
  expect(subsets.map(rankSubset)).toEqual(range(choose(12, 4)));
  expect(range(495).map((rank) => unrankSubset(rank, 4))).toEqual(subsets);
});
