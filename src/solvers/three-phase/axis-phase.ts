/** Phase 1: the eight centres of two opposite colours go to the front and back faces. */

import type { StateGraph } from '../../search/distance-table.js';
import { choose, rankSubset, unrankSubset } from '../../search/ranking.js';
import { bitCount } from '../../util/bit-count.js';
import { range } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import type { Pausable } from '../shared/pausable.js';
import { DepthFirstSearch, MAX_DEPTH, type Phase, type Visitor } from './depth-first-search.js';
import { centresAfter, FRONT_BACK, MOVES, SPLIT_MOVE_COUNT } from './moves.js';

const MEMBERS = 8;
export const AXIS_STATES = choose(24, MEMBERS);

const HALF_BITS = 12;
const LOW_HALF = 2 ** HALF_BITS - 1;

/** A mask's rank is a sum over its bits, so two lookups give it: one for each half. */
const halfRanks = once(() => ({
  low: Int32Array.from(range(LOW_HALF + 1), rankSubset),
  high: Int32Array.from(range(LOW_HALF + 1), (half) => {
    // The lowest bits of a mask add nothing to its rank, so they can stand in for the low half.
    const lowest = (1 << Math.max(MEMBERS - bitCount(half), 0)) - 1;
    return rankSubset((half << HALF_BITS) | lowest);
  }),
}));

function rankOf({ low, high }: ReturnType<typeof halfRanks>, mask: number): number {
  return low[mask & LOW_HALF] + high[mask >> HALF_BITS];
}

export function axisGraph(): StateGraph {
  const ranks = halfRanks();
  const masks = new Int32Array(AXIS_STATES);
  return {
    size: AXIS_STATES,
    moveCount: MOVES.length,
    goals: [rankOf(ranks, 0xff << FRONT_BACK)],
    next: (state, move) =>
      rankOf(ranks, centresAfter((masks[state] ||= unrankSubset(state, MEMBERS)), move)),
  };
}

/** Its state is the mask of those eight centres. */
export class AxisPhase implements Phase {
  readonly #distances: Uint8Array;
  readonly #ranks = halfRanks();
  readonly #masks = new Int32Array(MAX_DEPTH);
  readonly #search = new DepthFirstSearch(this, MOVES.length, (move) => move >= SPLIT_MOVE_COUNT);

  constructor(distances: Uint8Array) {
    this.#distances = distances;
  }

  *search(mask: number, length: number, visit: Visitor): Pausable<boolean> {
    if (this.#distances[rankOf(this.#ranks, mask)] > length) return false;
    this.#masks[0] = mask;
    return yield* this.#search.visitPaths(length, undefined, visit);
  }

  advance(depth: number, move: number, remaining: number): boolean {
    const mask = centresAfter(this.#masks[depth], move);
    this.#masks[depth + 1] = mask;
    return this.#distances[rankOf(this.#ranks, mask)] <= remaining;
  }
}
