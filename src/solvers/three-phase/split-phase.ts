/**
 * Phase 2: the other centres go to their axes, the wings' parity becomes even, and every pair of
 * wings is split between an even and an odd slot. The table guides the centres and the parity.
 * About one in 1,300 of the paths that it finds happens to suit the wings too.
 */

import type { StateGraph } from '../../search/distance-table.js';
import { range } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { centreMoves, divisionOf, withParity } from './centre-sets.js';
import {
  centresAfter,
  FRONT_BACK,
  inverted,
  PAIR_MOVE_COUNT,
  SPLIT_MOVE_COUNT as MOVE_COUNT,
  UP_DOWN,
  wingParityOf,
  wingsBefore,
  type Path,
} from './moves.js';
import type { Pieces } from './pieces.js';
import { MAX_DEPTH, Walker, type Phase, type Visitor, type Work } from './walker.js';

/** How two pairs of colours share the 16 slots round the front-back axis. */
const RING = divisionOf(UP_DOWN, 16);
/** How two colours share the front and back faces. */
const ENDS = divisionOf(FRONT_BACK, 8);
const ENDS_AND_PARITIES = 2 * ENDS.size;

/** A state is `ring * ENDS_AND_PARITIES + 2 * ends + wing parity`. */
export const SPLIT_STATES = RING.size * ENDS_AND_PARITIES;

const moveTables = once(() => ({
  ring: centreMoves(RING, MOVE_COUNT),
  ends: withParity(centreMoves(ENDS, MOVE_COUNT), MOVE_COUNT, wingParityOf),
}));

/** From the masks of a pair of colours in the ring and of one colour on the ends. */
export function splitState(ring: number, ends: number, wingParity: number): number {
  return RING.of(ring) * ENDS_AND_PARITIES + 2 * ENDS.of(ends) + wingParity;
}

/** The last phase turns the front and back only by halves, and so can solve few patterns there. */
function solvableEnds(): number[] {
  const masks = new Set([0xf << FRONT_BACK]);
  for (const mask of masks) {
    for (const move of range(PAIR_MOVE_COUNT)) masks.add(centresAfter(mask, move));
  }
  return [...masks];
}

export function splitGraph(): StateGraph {
  const { ring, ends } = moveTables();
  return {
    size: SPLIT_STATES,
    moveCount: MOVE_COUNT,
    goals: solvableEnds().map((mask) => splitState(0xff << UP_DOWN, mask, 0)),
    next: (state, move) =>
      ring[Math.floor(state / ENDS_AND_PARITIES) * MOVE_COUNT + move] * ENDS_AND_PARITIES +
      ends[(state % ENDS_AND_PARITIES) * MOVE_COUNT + move],
  };
}

const EVEN_SLOTS = 0x555555;

/**
 * Whether a path leaves one wing of each pair in an even slot, and an even number of pairs the
 * wrong way round: the last phase can change neither. `slots` says where each wing starts.
 */
function splitsWings(slots: readonly number[], path: Path): boolean {
  let endingEven = EVEN_SLOTS;
  for (let at = path.length - 1; at >= 0; at--) endingEven = wingsBefore(endingEven, path[at]);
  let reversed = 0;
  for (let wing = 0; wing < slots.length; wing += 2) {
    const first = (endingEven >> slots[wing]) & 1;
    const second = (endingEven >> slots[wing + 1]) & 1;
    if (first === second) return false;
    reversed ^= second;
  }
  return reversed === 0;
}

export class SplitPhase implements Phase {
  readonly #distances: Uint8Array;
  readonly #moves = moveTables();
  readonly #rings = new Uint16Array(MAX_DEPTH);
  readonly #ends = new Uint16Array(MAX_DEPTH);
  readonly #walker = new Walker(this, MOVE_COUNT, (move) => move >= PAIR_MOVE_COUNT);

  constructor(distances: Uint8Array) {
    this.#distances = distances;
  }

  lowerBound(state: number): number {
    return this.#distances[state];
  }

  search(
    state: number,
    { wings }: Pieces,
    length: number,
    previous: number | undefined,
    visit: Visitor,
  ): Work<boolean> {
    this.#rings[0] = Math.floor(state / ENDS_AND_PARITIES);
    this.#ends[0] = state % ENDS_AND_PARITIES;
    const slots = inverted(wings);
    return this.#walker.walk(length, previous, (path) => splitsWings(slots, path) && visit(path));
  }

  advance(depth: number, move: number, left: number): boolean {
    const ring = this.#moves.ring[this.#rings[depth] * MOVE_COUNT + move];
    const ends = this.#moves.ends[this.#ends[depth] * MOVE_COUNT + move];
    this.#rings[depth + 1] = ring;
    this.#ends[depth + 1] = ends;
    return this.#distances[ring * ENDS_AND_PARITIES + ends] <= left;
  }
}
