/** What phase 2 sees of a cube: where its pieces are. */

import { SOLVED_CUBIES, type Cubies } from '../../puzzles/cube/cubies.js';
import { FIRST_SLICE_EDGE, SOLVED_SLICE } from './phase1-space.js';
import {
  EDGE_QUARTETS,
  LAYER_QUARTETS,
  ORDERS,
  quartetImage,
  quartetOf,
  quartetTurns,
} from './quartets.js';
import type { Space, State } from './space.js';
import { classify, reductionsOf, SYMMETRIES, SYMMETRY_BITS, SYMMETRY_COUNT } from './symmetry.js';
import { DESTINATIONS, firstTurnIn, PHASE_2_TURNS, TURN_COUNT } from './turns.js';

const FIRST_UP_PIECE = 0;
const FIRST_DOWN_PIECE = 4;
/** The corners, or the edges of U and D, are numbered by U's quartet × 24 + the order of D's. */
const LAYER_PERMUTATIONS = LAYER_QUARTETS * ORDERS;
const LAST_SLOT_SET = LAYER_QUARTETS / ORDERS - 1;
const FIRST_SLICE_QUARTET = SOLVED_SLICE * ORDERS;

export function phase2StateOf({ corners, edges }: Cubies): State {
  const state = new Uint16Array(5);
  state[0] = quartetOf(corners, FIRST_UP_PIECE);
  state[1] = quartetOf(corners, FIRST_DOWN_PIECE);
  state[2] = quartetOf(edges, FIRST_UP_PIECE);
  state[3] = quartetOf(edges, FIRST_DOWN_PIECE);
  state[4] = quartetOf(edges, FIRST_SLICE_EDGE);
  return state;
}

function cornerPermutation(up: number, down: number): number {
  return up * ORDERS + (down % ORDERS);
}

/** What one layer's quartet adds to the number of a permutation's image. U may become D. */
function layerImage(quartet: number, first: number, slotMap: Uint8Array): number {
  const image = quartetImage(quartet, first, slotMap);
  return slotMap[first] < FIRST_DOWN_PIECE ? image * ORDERS : image % ORDERS;
}

function cornerImage(permutation: number, symmetry: number): number {
  const { slots } = SYMMETRIES[symmetry].corners;
  const up = Math.floor(permutation / ORDERS);
  // Complementary sets of slots have opposite ranks.
  const down = (LAST_SLOT_SET - Math.floor(up / ORDERS)) * ORDERS + (permutation % ORDERS);
  return layerImage(up, FIRST_UP_PIECE, slots) + layerImage(down, FIRST_DOWN_PIECE, slots);
}

/** Indexed by value × 16 + symmetry. */
function edgeImages(
  size: number,
  image: (value: number, slotMap: Uint8Array) => number,
): Uint16Array {
  const images = new Uint16Array(size * SYMMETRY_COUNT);
  for (let value = 0, at = 0; value < size; value++) {
    for (const { edges } of SYMMETRIES) images[at++] = image(value, edges.slots);
  }
  return images;
}

/**
 * A state is the quartets of the U corners, D corners, U edges, D edges and slice edges. Any turn
 * can be played on it, but it has a key only once phase 1 is done.
 */
export class Phase2Space implements Space {
  readonly goal = phase2StateOf(SOLVED_CUBIES);
  readonly turns = PHASE_2_TURNS;
  readonly #neighbour = this.goal.slice();

  /** Both are indexed by quartet × 18 + turn. */
  readonly #cornerTurns = quartetTurns(
    LAYER_QUARTETS,
    DESTINATIONS.map(({ corners }) => corners),
  );
  readonly #edgeTurns = quartetTurns(
    EDGE_QUARTETS,
    DESTINATIONS.map(({ edges }) => edges),
  );

  readonly #cornerClasses = classify(LAYER_PERMUTATIONS, cornerImage);
  readonly #upImages = edgeImages(LAYER_QUARTETS, (up, map) => layerImage(up, FIRST_UP_PIECE, map));
  readonly #downImages = edgeImages(LAYER_QUARTETS, (down, map) =>
    layerImage(down, FIRST_DOWN_PIECE, map),
  );
  readonly #sliceImages = edgeImages(
    ORDERS,
    (order, map) => quartetImage(FIRST_SLICE_QUARTET + order, FIRST_SLICE_EDGE, map) % ORDERS,
  );

  play(from: State, turn: number, to: State): void {
    to[0] = this.#cornerTurns[from[0] * TURN_COUNT + turn];
    to[1] = this.#cornerTurns[from[1] * TURN_COUNT + turn];
    to[2] = this.#edgeTurns[from[2] * TURN_COUNT + turn];
    to[3] = this.#edgeTurns[from[3] * TURN_COUNT + turn];
    to[4] = this.#edgeTurns[from[4] * TURN_COUNT + turn];
  }

  keyOf(state: State): number {
    const reduction = this.#cornerClasses.reduction[cornerPermutation(state[0], state[1])];
    return this.#key(reduction, state);
  }

  keysAfter(state: State, turns: number, keys: Int32Array): void {
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      this.play(state, turn, this.#neighbour);
      keys[turn] = this.keyOf(this.#neighbour);
    }
  }

  keysOf(state: State): number[] {
    const reductions = reductionsOf(this.#cornerClasses, cornerPermutation(state[0], state[1]));
    return reductions.map((reduction) => this.#key(reduction, state));
  }

  /** The corners' class, and the edges under its symmetry: 2,768 × 40,320 × 24 fit in 32 bits. */
  #key(reduction: number, state: State): number {
    const symmetry = reduction & (SYMMETRY_COUNT - 1);
    const edges =
      this.#upImages[(state[2] << SYMMETRY_BITS) | symmetry] +
      this.#downImages[(state[3] << SYMMETRY_BITS) | symmetry];
    const order = this.#sliceImages[((state[4] - FIRST_SLICE_QUARTET) << SYMMETRY_BITS) | symmetry];
    const layers = (reduction >> SYMMETRY_BITS) * LAYER_PERMUTATIONS + edges;
    return (Math.imul(layers, ORDERS) + order) | 0;
  }
}
