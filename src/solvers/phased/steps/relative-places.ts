/**
 * Where four leaders are among the twelve edges, and where the follower of each is. The leaders are
 * not told apart, so a value is their set and then the followers' places in the leaders' order.
 */

import {
  choose,
  rankPermutation,
  rankSubset,
  unrankPermutation,
  unrankSubset,
} from '../../../search/ranking.js';
import { range } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import { Coordinate } from '../beam/coordinate.js';
import type { IndexedPart, Targets } from '../beam/parts.js';
import { SymmetryClasses } from '../beam/symmetry-classes.js';
import { EDGES } from './five-by-five.js';

const COUNT = 4;
const ORDERS = 24;
export const SETS = choose(EDGES, COUNT);

/** Four places in order, a tuple, are packed as their set and then their order. */
const ORDER_BITS = 5;
const ORDER_MASK = (1 << ORDER_BITS) - 1;
const TUPLE_BITS = 14;
const TUPLE_MASK = (1 << TUPLE_BITS) - 1;

const ORDERINGS = range(ORDERS).map((rank) => [...unrankPermutation(rank, COUNT)]);
const MEMBERS = range(SETS).map((set) =>
  range(EDGES).filter((edge) => (unrankSubset(set, COUNT) >> edge) & 1),
);

/** At `leaders << ORDER_BITS | followers`: the followers' order, once the leaders are sorted. */
const REORDERINGS = new Uint8Array(ORDERS << ORDER_BITS);
ORDERINGS.forEach((leaders, row) =>
  ORDERINGS.forEach((followers, column) => {
    const sorted = range(COUNT).map((at) => followers[leaders.indexOf(at)]);
    REORDERINGS[(row << ORDER_BITS) | column] = rankPermutation(sorted);
  }),
);

const keyOf = (places: readonly number[], map: readonly number[]): number =>
  ((map[places[0]] * EDGES + map[places[1]]) * EDGES + map[places[2]]) * EDGES + map[places[3]];

const tuplesByKey = once(() => {
  const tuples = new Uint16Array(EDGES ** COUNT);
  MEMBERS.forEach((members, set) =>
    ORDERINGS.forEach(
      (order, rank) => (tuples[keyOf(order, members)] = (set << ORDER_BITS) | rank),
    ),
  );
  return tuples;
});

/** The tuple of the places to which `map` takes the members of a set. */
export function tupleOf(set: number, map: readonly number[]): number {
  return tuplesByKey()[keyOf(MEMBERS[set], map)];
}

export function relativeValue(leaders: number, followers: number): number {
  const order = REORDERINGS[((leaders & ORDER_MASK) << ORDER_BITS) | (followers & ORDER_MASK)];
  return ((leaders >> ORDER_BITS) << TUPLE_BITS) | (followers & ~ORDER_MASK) | order;
}

/** The value for leaders in these slots, each with its follower beside it. */
export function pairedValue(slots: number): number {
  const tuple = rankSubset(slots) << ORDER_BITS;
  return relativeValue(tuple, tuple);
}

/** What each move makes of each set of leaders, as a tuple. */
function leaderMoves(targets: Targets): Coordinate {
  return Coordinate.from(SETS, targets.length, (set, move) => tupleOf(set, targets[move]));
}

/** What each move makes of each tuple. */
function followerMoves(targets: Targets): Coordinate {
  const tuples = tuplesByKey();
  const places = MEMBERS.map((members) => targets.map((map) => members.map((edge) => map[edge])));
  return Coordinate.from(SETS << ORDER_BITS, targets.length, (tuple, move) => {
    const order = ORDERINGS.at(tuple & ORDER_MASK);
    return order ? tuples[keyOf(order, places[tuple >> ORDER_BITS][move])] : 0;
  });
}

export class RelativePlaces implements IndexedPart {
  readonly size: number;
  readonly moveCount: number;
  readonly #leaders: Uint16Array;
  readonly #followers: Uint16Array;
  readonly #classes: SymmetryClasses;
  /** Each set of leaders after the rotation that makes it its class's representative. */
  readonly #rotatedLeaders: Uint16Array;
  readonly #rotatedFollowers: Coordinate;

  /** The `rotations`, of which the first is the identity, must keep the goal and the set of moves. */
  constructor(leaders: Targets, followers: Targets, rotations: Targets) {
    this.moveCount = leaders.length;
    this.#leaders = leaderMoves(leaders).table;
    this.#followers = followerMoves(followers).table;
    const rotated = rotations.map((map) => range(SETS).map((set) => tupleOf(set, map)));
    this.#classes = new SymmetryClasses(
      rotated.map((tuples) => tuples.map((tuple) => tuple >> ORDER_BITS)),
    );
    this.#rotatedLeaders = Uint16Array.from(
      this.#classes.symmetries,
      (rotation, set) => rotated[rotation][set],
    );
    this.#rotatedFollowers = followerMoves(rotations);
    this.size = this.#classes.representatives.length * SETS * ORDERS;
  }

  expand(values: Int32Array, count: number, children: Int32Array): void {
    const { moveCount } = this;
    const leaders = this.#leaders;
    const followers = this.#followers;
    for (let index = 0, at = 0; index < count; index++) {
      const leaderRow = (values[index] >> TUPLE_BITS) * moveCount;
      const followerRow = (values[index] & TUPLE_MASK) * moveCount;
      for (let move = 0; move < moveCount; move++) {
        children[at++] = relativeValue(leaders[leaderRow + move], followers[followerRow + move]);
      }
    }
  }

  indicesOf(values: Int32Array, count: number, spare: Int32Array): Int32Array {
    const { classes, symmetries } = this.#classes;
    const { table: followers, moveCount: rotations } = this.#rotatedFollowers;
    const leaders = this.#rotatedLeaders;
    for (let at = 0; at < count; at++) {
      const set = values[at] >> TUPLE_BITS;
      const tuple = followers[(values[at] & TUPLE_MASK) * rotations + symmetries[set]];
      const order = relativeValue(leaders[set], tuple) & ORDER_MASK;
      spare[at] = (classes[set] * SETS + (tuple >> ORDER_BITS)) * ORDERS + order;
    }
    return spare;
  }

  valueAt(index: number): number {
    const sets = Math.floor(index / ORDERS);
    const leaders = this.#classes.representatives[Math.floor(sets / SETS)];
    return (leaders << TUPLE_BITS) | ((sets % SETS) << ORDER_BITS) | (index % ORDERS);
  }
}
