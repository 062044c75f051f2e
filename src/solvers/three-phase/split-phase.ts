/**
 * Phase 2: the other centres go to their axes, the wings' parity becomes even, and every pair of
 * wings is split between an even and an odd slot. The pruning table covers only the centres and the
 * parity. The wings are tested at the end of each path, and about one in 1,300 passes.
 */

import type { StateGraph } from '../../search/distance-table.js';
import { range } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import type { Pausable } from '../shared/pausable.js';
import { centreMoves, partitionOf, withParity } from './centre-coordinates.js';
import { DepthFirstSearch, MAX_DEPTH, type Phase, type Visitor } from './depth-first-search.js';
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

/** How two pairs of colours share the 16 slots round the front-back axis. */
const SIDE_CENTRES = partitionOf(UP_DOWN, 16);
/** How two colours share the front and back faces. */
const FRONT_BACK_CENTRES = partitionOf(FRONT_BACK, 8);
const FRONT_BACK_STATES = 2 * FRONT_BACK_CENTRES.size;

/** A state is `sides * FRONT_BACK_STATES + 2 * frontBack + wing parity`. */
export const SPLIT_STATES = SIDE_CENTRES.size * FRONT_BACK_STATES;

const moveTables = once(() => ({
  sides: centreMoves(SIDE_CENTRES, MOVE_COUNT),
  frontBack: withParity(centreMoves(FRONT_BACK_CENTRES, MOVE_COUNT), MOVE_COUNT, wingParityOf),
}));

/** From the masks of a pair of colours on the four sides, and of one on the front and back. */
export function splitState(sides: number, frontBack: number, wingParity: number): number {
  return (
    SIDE_CENTRES.of(sides) * FRONT_BACK_STATES + 2 * FRONT_BACK_CENTRES.of(frontBack) + wingParity
  );
}

/** The last phase turns the front and back only by halves, and so can solve few patterns there. */
function solvableFrontBackMasks(): number[] {
  const masks = new Set([0xf << FRONT_BACK]);
  for (const mask of masks) {
    for (const move of range(PAIR_MOVE_COUNT)) masks.add(centresAfter(mask, move));
  }
  return [...masks];
}

export function splitGraph(): StateGraph {
  const { sides, frontBack } = moveTables();
  return {
    size: SPLIT_STATES,
    moveCount: MOVE_COUNT,
    goals: solvableFrontBackMasks().map((mask) => splitState(0xff << UP_DOWN, mask, 0)),
    next: (state, move) =>
      sides[Math.floor(state / FRONT_BACK_STATES) * MOVE_COUNT + move] * FRONT_BACK_STATES +
      frontBack[(state % FRONT_BACK_STATES) * MOVE_COUNT + move],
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
  readonly #sides = new Uint16Array(MAX_DEPTH);
  readonly #frontBack = new Uint16Array(MAX_DEPTH);
  readonly #search = new DepthFirstSearch(this, MOVE_COUNT, (move) => move >= PAIR_MOVE_COUNT);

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
  ): Pausable<boolean> {
    this.#sides[0] = Math.floor(state / FRONT_BACK_STATES);
    this.#frontBack[0] = state % FRONT_BACK_STATES;
    const slots = inverted(wings);
    return this.#search.visitPaths(
      length,
      previous,
      (path) => splitsWings(slots, path) && visit(path),
    );
  }

  advance(depth: number, move: number, remaining: number): boolean {
    const sides = this.#moves.sides[this.#sides[depth] * MOVE_COUNT + move];
    const frontBack = this.#moves.frontBack[this.#frontBack[depth] * MOVE_COUNT + move];
    this.#sides[depth + 1] = sides;
    this.#frontBack[depth + 1] = frontBack;
    return this.#distances[sides * FRONT_BACK_STATES + frontBack] <= remaining;
  }
}
