/** Phase 2's coordinates, with their move and symmetry tables: the permutation of the pieces. */

import { SOLVED_CUBIES, type Cubies } from '../../puzzles/cube/cubies.js';
import { U } from '../../puzzles/cube/faces.js';
import { range } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { DESTINATIONS, firstTurnIn, quarterTurnsOnlyOf, TURN_COUNT } from '../shared/face-turns.js';
import type { PhaseCoordinates, State } from './coordinates.js';
import { uint16Table, type Views } from './lookup-tables.js';
import {
  EDGE_SETS,
  LAYER_SETS,
  ORDERS,
  partialImages,
  partialMoveTable,
  partialPermutationOf,
  setMoveTable,
  shuffledOrders,
} from './partial-permutation.js';
import { FIRST_SLICE_EDGE, SOLVED_SLICE } from './phase1-coordinates.js';
import { classify, reductionsOf, symmetries, SYMMETRY_BITS, SYMMETRY_COUNT } from './symmetry.js';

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
/** How many classes the 16 symmetries make of the corners' permutations. */
export const CORNER_CLASSES = 2768;
const FIRST_SLICE_PARTIAL = SOLVED_SLICE * ORDERS;

export function phase2StateOf({ corners, edges }: Cubies): State {
  return [
    partialPermutationOf(corners, FIRST_UP_PIECE),
    partialPermutationOf(corners, FIRST_DOWN_PIECE),
    partialPermutationOf(edges, FIRST_UP_PIECE),
    partialPermutationOf(edges, FIRST_DOWN_PIECE),
    partialPermutationOf(edges, FIRST_SLICE_EDGE),
  ];
}

function cornerPermutation(up: number, down: number): number {
  return up * ORDERS + (down % ORDERS);
}

/**
 * One layer's term in the number of a permutation's image, at partial × 16 + symmetry. U may
 * become D.
 */
function layerImages(kind: 'corners' | 'edges', first: number): Uint16Array {
  const terms = new Uint16Array(LAYER_PARTIALS * SYMMETRY_COUNT);
  symmetries().forEach(({ [kind]: { slots } }, symmetry) => {
    const images = partialImages(range(LAYER_SETS), first, slots);
    const isUp = slots[first] < FIRST_DOWN_PIECE;
    for (let partial = 0; partial < LAYER_PARTIALS; partial++) {
      const image = images[partial];
      terms[partial * SYMMETRY_COUNT + symmetry] = isUp ? image * ORDERS : image % ORDERS;
    }
  });
  return terms;
}

function sliceImages(): number[] {
  const bySymmetry = symmetries().map(({ edges }) =>
    partialImages([SOLVED_SLICE], FIRST_SLICE_EDGE, edges.slots),
  );
  return range(ORDERS).flatMap((order) => bySymmetry.map((images) => images[order] % ORDERS));
}

const cornerClasses = once(() => {
  const upTerms = layerImages('corners', FIRST_UP_PIECE);
  const downTerms = layerImages('corners', FIRST_DOWN_PIECE);
  return classify(LAYER_PERMUTATIONS, (permutation, symmetry) => {
    const up = Math.floor(permutation / ORDERS);
    // Complementary sets of slots have opposite ranks.
    const down = (LAYER_SETS - 1 - Math.floor(up / ORDERS)) * ORDERS + (permutation % ORDERS);
    return upTerms[up * SYMMETRY_COUNT + symmetry] + downTerms[down * SYMMETRY_COUNT + symmetry];
  });
});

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
  upImages: uint16Table(LAYER_PARTIALS * SYMMETRY_COUNT, () =>
    layerImages('edges', FIRST_UP_PIECE),
  ),
  downImages: uint16Table(LAYER_PARTIALS * SYMMETRY_COUNT, () =>
    layerImages('edges', FIRST_DOWN_PIECE),
  ),
  sliceImages: uint16Table(ORDERS * SYMMETRY_COUNT, sliceImages),
};

/**
 * A state is five partial permutations: of the U corners, D corners, U edges, D edges and slice
 * edges. Any turn can be played on it, but it has a key only once phase 1 is done.
 */
export class Phase2Coordinates implements PhaseCoordinates {
  readonly goal = phase2StateOf(SOLVED_CUBIES);
  readonly turns = PHASE_2_TURNS;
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
    return this.#key(reduction, state[2], state[3], state[4]);
  }

  keysAfter(state: State, turns: number, keys: Int32Array): void {
    const { cornerReduction } = this.#lookups;
    const cornerTurns = this.#cornerTurns;
    const edgeTurns = this.#edgeTurns;
    const upCornerRow = state[0] * TURN_COUNT;
    const downCornerRow = state[1] * TURN_COUNT;
    const upRow = state[2] * TURN_COUNT;
    const downRow = state[3] * TURN_COUNT;
    const sliceRow = state[4] * TURN_COUNT;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      const corners = cornerPermutation(
        cornerTurns[upCornerRow + turn],
        cornerTurns[downCornerRow + turn],
      );
      keys[turn] = this.#key(
        cornerReduction[corners],
        edgeTurns[upRow + turn],
        edgeTurns[downRow + turn],
        edgeTurns[sliceRow + turn],
      );
    }
  }

  keysOf(state: State, keys: Int32Array): number {
    const count = reductionsOf(cornerClasses(), cornerPermutation(state[0], state[1]), keys);
    for (let at = 0; at < count; at++) keys[at] = this.#key(keys[at], state[2], state[3], state[4]);
    return count;
  }

  /** The dense index of the corners and the slice edges alone × 16, plus the symmetry behind it. */
  cornerReductionOf(state: State): number {
    const reduction = this.#lookups.cornerReduction[cornerPermutation(state[0], state[1])];
    return this.#withSlice(reduction, state[4]);
  }

  /** As `keysOf`, for those reductions. */
  cornerReductionsOf(state: State, into: Int32Array): number {
    const count = reductionsOf(cornerClasses(), cornerPermutation(state[0], state[1]), into);
    for (let at = 0; at < count; at++) into[at] = this.#withSlice(into[at], state[4]);
    return count;
  }

  #withSlice(reduction: number, slice: number): number {
    const symmetry = reduction & (SYMMETRY_COUNT - 1);
    return (this.#cornerIndex(reduction, slice) << SYMMETRY_BITS) | symmetry;
  }

  /** The corners' class, and the order of the slice edges under its symmetry. */
  #cornerIndex(reduction: number, slice: number): number {
    const symmetry = reduction & (SYMMETRY_COUNT - 1);
    const order =
      this.#lookups.sliceImages[((slice - FIRST_SLICE_PARTIAL) << SYMMETRY_BITS) | symmetry];
    return (reduction >> SYMMETRY_BITS) * ORDERS + order;
  }

  /** That index, and the other edges under the same symmetry: 2,768 × 24 × 40,320 fit in 32 bits. */
  #key(reduction: number, up: number, down: number, slice: number): number {
    const { upImages, downImages } = this.#lookups;
    const symmetry = reduction & (SYMMETRY_COUNT - 1);
    const edges =
      upImages[(up << SYMMETRY_BITS) | symmetry] + downImages[(down << SYMMETRY_BITS) | symmetry];
    return (Math.imul(this.#cornerIndex(reduction, slice), LAYER_PERMUTATIONS) + edges) | 0;
  }
}
