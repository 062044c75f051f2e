/** Phase 2's coordinates, with their move and symmetry tables: the permutation of the pieces. */

import { SOLVED_CUBIES, type Cubies } from '../../puzzles/cube/cubies.js';
import { U } from '../../puzzles/cube/faces.js';
import { once } from '../../util/once.js';
import { DESTINATIONS, firstTurnIn, quarterTurnsOnlyOf, TURN_COUNT } from '../shared/face-turns.js';
import type { PhaseCoordinates, State } from './coordinates.js';
import { uint16Table, type Views } from './lookup-tables.js';
import {
  EDGE_SETS,
  LAYER_SETS,
  ORDERS,
  partialImage,
  partialMoveTable,
  partialPermutationOf,
  setMoveTable,
  shuffledOrders,
} from './partial-permutation.js';
import { FIRST_SLICE_EDGE, SOLVED_SLICE } from './phase1-coordinates.js';
import {
  classify,
  imageTable,
  reductionsOf,
  SYMMETRY_BITS,
  SYMMETRY_COUNT,
  type Symmetry,
} from './symmetry.js';

/** U, D, R2, F2, L2 and B2. */
export const PHASE_2_TURNS = quarterTurnsOnlyOf(U);

const FIRST_UP_PIECE = 0;
const FIRST_DOWN_PIECE = 4;
const LAYER_PARTIALS = LAYER_SETS * ORDERS;
/**
 * The corners, or the edges of U and D, are numbered by the partial permutation of U's four × 24 +
 * the order of D's.
 */
const LAYER_PERMUTATIONS = LAYER_PARTIALS * ORDERS;
const FIRST_SLICE_PARTIAL = SOLVED_SLICE * ORDERS;

export function phase2StateOf({ corners, edges }: Cubies): State {
  const state = new Uint16Array(5);
  state[0] = partialPermutationOf(corners, FIRST_UP_PIECE);
  state[1] = partialPermutationOf(corners, FIRST_DOWN_PIECE);
  state[2] = partialPermutationOf(edges, FIRST_UP_PIECE);
  state[3] = partialPermutationOf(edges, FIRST_DOWN_PIECE);
  state[4] = partialPermutationOf(edges, FIRST_SLICE_EDGE);
  return state;
}

function cornerPermutation(up: number, down: number): number {
  return up * ORDERS + (down % ORDERS);
}

/** One layer's term in the number of a permutation's image under a symmetry. U may become D. */
function layerImage(partial: number, first: number, slotMap: Uint8Array): number {
  const image = partialImage(partial, first, slotMap);
  return slotMap[first] < FIRST_DOWN_PIECE ? image * ORDERS : image % ORDERS;
}

function cornerImage(permutation: number, { corners: { slots } }: Symmetry): number {
  const up = Math.floor(permutation / ORDERS);
  // Complementary sets of slots have opposite ranks.
  const down = (LAYER_SETS - 1 - Math.floor(up / ORDERS)) * ORDERS + (permutation % ORDERS);
  return layerImage(up, FIRST_UP_PIECE, slots) + layerImage(down, FIRST_DOWN_PIECE, slots);
}

function layerEdgeImages(first: number): number[] {
  return imageTable(LAYER_PARTIALS, (partial, { edges }) =>
    layerImage(partial, first, edges.slots),
  );
}

function sliceImage(order: number, { edges }: Symmetry): number {
  return partialImage(FIRST_SLICE_PARTIAL + order, FIRST_SLICE_EDGE, edges.slots) % ORDERS;
}

const cornerClasses = once(() => classify(LAYER_PERMUTATIONS, cornerImage));
const destinationsOf = (kind: 'corners' | 'edges'): Uint8Array[] =>
  DESTINATIONS.map((each) => each[kind]);

export const PHASE_2_LOOKUPS = {
  cornerSetTurns: uint16Table(LAYER_SETS * TURN_COUNT, () =>
    setMoveTable(LAYER_SETS, destinationsOf('corners')),
  ),
  edgeSetTurns: uint16Table(EDGE_SETS * TURN_COUNT, () =>
    setMoveTable(EDGE_SETS, destinationsOf('edges')),
  ),
  shuffledOrders: uint16Table(ORDERS * ORDERS, shuffledOrders),
  cornerReduction: uint16Table(LAYER_PERMUTATIONS, () => cornerClasses().reduction),
  // The sum of these two is the image's permutation of the U and D edges.
  upImages: uint16Table(LAYER_PARTIALS * SYMMETRY_COUNT, () => layerEdgeImages(FIRST_UP_PIECE)),
  downImages: uint16Table(LAYER_PARTIALS * SYMMETRY_COUNT, () => layerEdgeImages(FIRST_DOWN_PIECE)),
  sliceImages: uint16Table(ORDERS * SYMMETRY_COUNT, () => imageTable(ORDERS, sliceImage)),
};

/**
 * A state is five partial permutations: of the U corners, D corners, U edges, D edges and slice
 * edges. Any turn can be played on it, but it has a key only once phase 1 is done.
 */
export class Phase2Coordinates implements PhaseCoordinates {
  readonly goal = phase2StateOf(SOLVED_CUBIES);
  readonly turns = PHASE_2_TURNS;
  readonly #neighbour = this.goal.slice();
  readonly #lookups: Views<typeof PHASE_2_LOOKUPS>;
  readonly #cornerTurns: Uint16Array;
  readonly #edgeTurns: Uint16Array;

  constructor(lookups: Views<typeof PHASE_2_LOOKUPS>) {
    this.#lookups = lookups;
    this.#cornerTurns = partialMoveTable(lookups.cornerSetTurns, lookups.shuffledOrders);
    this.#edgeTurns = partialMoveTable(lookups.edgeSetTurns, lookups.shuffledOrders);
  }

  play(from: State, turn: number, to: State): void {
    to[0] = this.#cornerTurns[from[0] * TURN_COUNT + turn];
    to[1] = this.#cornerTurns[from[1] * TURN_COUNT + turn];
    to[2] = this.#edgeTurns[from[2] * TURN_COUNT + turn];
    to[3] = this.#edgeTurns[from[3] * TURN_COUNT + turn];
    to[4] = this.#edgeTurns[from[4] * TURN_COUNT + turn];
  }

  keyOf(state: State): number {
    const reduction = this.#lookups.cornerReduction[cornerPermutation(state[0], state[1])];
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
    const reductions = reductionsOf(cornerClasses(), cornerPermutation(state[0], state[1]));
    return reductions.map((reduction) => this.#key(reduction, state));
  }

  /** The corners' class, and the edges under its symmetry: 2,768 × 40,320 × 24 fit in 32 bits. */
  #key(reduction: number, state: State): number {
    const { upImages, downImages, sliceImages } = this.#lookups;
    const symmetry = reduction & (SYMMETRY_COUNT - 1);
    const edges =
      upImages[(state[2] << SYMMETRY_BITS) | symmetry] +
      downImages[(state[3] << SYMMETRY_BITS) | symmetry];
    const order = sliceImages[((state[4] - FIRST_SLICE_PARTIAL) << SYMMETRY_BITS) | symmetry];
    const layers = (reduction >> SYMMETRY_BITS) * LAYER_PERMUTATIONS + edges;
    return (Math.imul(layers, ORDERS) + order) | 0;
  }
}
