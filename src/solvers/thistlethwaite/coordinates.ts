/** The coordinates that Thistlethwaite's four stages solve. */

import { FACE_TURN_CUBIES, SOLVED_CUBIES, type Cubies } from '../../puzzles/cube/cubies.js';
import type { Coordinate } from '../../search/move-table.js';
import {
  choose,
  factorial,
  rankOrientation,
  rankPermutation,
  rankSubset,
  unrankOrientation,
  unrankPermutation,
  unrankSubset,
} from '../../search/ranking.js';
import { parityOf, range, sum } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { quarterTurnsOnlyOf, turnsIn } from '../shared/face-turns.js';

/** The edges of the slices between R and L, between F and B, and between U and D. */
const M_EDGES = [1, 3, 5, 7];
const S_EDGES = [0, 2, 4, 6];
const E_EDGES = [8, 9, 10, 11];
const SLICES = [M_EDGES, S_EDGES, E_EDGES];
const SLICE_ORDERS = factorial(4);
/** Of the corners' 8! permutations, half turns reach this many. */
const HALF_TURN_CORNER_COUNT = 96;

export const FLIP: Coordinate<Cubies> = {
  size: 2 ** 11,
  of: ({ flips }) => rankOrientation(flips, 2),
  representative: (value) => ({ ...SOLVED_CUBIES, flips: unrankOrientation(value, 12, 2) }),
};

export const TWIST: Coordinate<Cubies> = {
  size: 3 ** 7,
  of: ({ twists }) => rankOrientation(twists, 3),
  representative: (value) => ({ ...SOLVED_CUBIES, twists: unrankOrientation(value, 8, 3) }),
};

/** Which of the first `slotCount` slots hold a slice's edges. */
function slotsOf(slice: readonly number[], slotCount: number): Coordinate<Cubies> {
  return {
    size: choose(slotCount, slice.length),
    of: ({ edges }) =>
      rankSubset(
        edges.reduce((set, edge, slot) => set | (Number(slice.includes(edge)) << slot), 0),
      ),
    representative(value) {
      const set = unrankSubset(value, slice.length);
      const inside = [...slice];
      const outside = range(12).filter((edge) => !slice.includes(edge));
      const edges = range(12).flatMap((slot) =>
        ((set >> slot) & 1 ? inside : outside).splice(0, 1),
      );
      return { ...SOLVED_CUBIES, edges: Uint8Array.from(edges) };
    },
  };
}

export const E_SLOTS = slotsOf(E_EDGES, 12);
export const M_SLOTS = slotsOf(M_EDGES, 8);

/** The corner permutations that half turns reach, and the index of each by its rank. */
const halfTurnCorners = once(() => {
  const permutations = [SOLVED_CUBIES.corners];
  const indices = new Map([[0, 0]]);
  for (const corners of permutations) {
    for (const turn of turnsIn(quarterTurnsOnlyOf())) {
      const next = FACE_TURN_CUBIES[turn].corners.map((from) => corners[from]);
      const rank = rankPermutation(next);
      if (!indices.has(rank)) indices.set(rank, permutations.push(next) - 1);
    }
  }
  return { permutations, indices };
});

/** Two permutations are in one coset if the same turns bring both into the half-turn group. */
const cornerCosets = once(() => {
  const cosets = new Int16Array(factorial(8)).fill(-1);
  const examples: Uint8Array[] = [];
  for (let rank = 0; rank >= 0; rank = cosets.indexOf(-1, rank)) {
    const corners = unrankPermutation(rank, 8);
    for (const renaming of halfTurnCorners().permutations) {
      cosets[rankPermutation(corners.map((corner) => renaming[corner]))] = examples.length;
    }
    examples.push(corners);
  }
  return { cosets, examples };
});

export const CORNER_COSET: Coordinate<Cubies> = {
  size: factorial(8) / HALF_TURN_CORNER_COUNT,
  of: ({ corners }) => cornerCosets().cosets[rankPermutation(corners)],
  representative: (value) => ({ ...SOLVED_CUBIES, corners: cornerCosets().examples[value] }),
};

export const HALF_TURN_CORNERS: Coordinate<Cubies> = {
  size: HALF_TURN_CORNER_COUNT,
  of: ({ corners }) => halfTurnCorners().indices.get(rankPermutation(corners)) ?? NaN,
  representative: (value) => ({ ...SOLVED_CUBIES, corners: halfTurnCorners().permutations[value] }),
};

function edgesInOrders(rank: number): Uint8Array {
  const edges = new Uint8Array(12);
  SLICES.forEach((slice, digit) => {
    const order = Math.floor(rank / SLICE_ORDERS ** digit) % SLICE_ORDERS;
    unrankPermutation(order, 4).forEach((from, at) => (edges[slice[at]] = slice[from]));
  });
  return edges;
}

/**
 * Each slice's order, as a digit in base 24. Ranks 2n and 2n + 1 differ by one swap, and half turns
 * reach only even permutations, so the number is halved.
 */
export const HALF_TURN_EDGES: Coordinate<Cubies> = {
  size: SLICE_ORDERS ** SLICES.length / 2,
  of({ edges }) {
    const orders = SLICES.map((slice) =>
      rankPermutation(slice.map((slot) => slice.indexOf(edges[slot]))),
    );
    return sum(orders.map((order, digit) => order * SLICE_ORDERS ** digit)) >> 1;
  },
  representative(value) {
    const edges = edgesInOrders(2 * value + parityOf(edgesInOrders(2 * value)));
    return { ...SOLVED_CUBIES, edges };
  },
};
