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
import type { Space } from './reach-filter.js';
import { classify, reductionsOf, SYMMETRIES, SYMMETRY_COUNT } from './symmetry.js';
import { DESTINATIONS, PHASE_2_TURNS, TURN_COUNT, turnsIn } from './turns.js';

const FIRST_UP_PIECE = 0;
const FIRST_DOWN_PIECE = 4;
/** The corners, or the edges of U and D, are numbered by U's quartet × 24 + the order of D's. */
const LAYER_PERMUTATIONS = LAYER_QUARTETS * ORDERS;
const LAST_SLOT_SET = LAYER_QUARTETS / ORDERS - 1;
const FIRST_SLICE_QUARTET = SOLVED_SLICE * ORDERS;

/** The U corners, D corners, U edges, D edges and slice edges. */
export function quartetsOf({ corners, edges }: Cubies): number[] {
  return [
    quartetOf(corners, FIRST_UP_PIECE),
    quartetOf(corners, FIRST_DOWN_PIECE),
    quartetOf(edges, FIRST_UP_PIECE),
    quartetOf(edges, FIRST_DOWN_PIECE),
    quartetOf(edges, FIRST_SLICE_EDGE),
  ];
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

export class Phase2Space implements Space {
  readonly goal = quartetsOf(SOLVED_CUBIES);
  readonly turns = turnsIn(PHASE_2_TURNS);

  /** By quartet × 18 + turn: all 18, so as to follow the pieces through phase 1. */
  readonly cornerTurns = quartetTurns(
    LAYER_QUARTETS,
    DESTINATIONS.map(({ corners }) => corners),
  );
  readonly edgeTurns = quartetTurns(
    EDGE_QUARTETS,
    DESTINATIONS.map(({ edges }) => edges),
  );

  readonly #cornerClasses = classify(LAYER_PERMUTATIONS, cornerImage);
  readonly #cornerReduction = this.#cornerClasses.reduction;
  readonly #upImages = edgeImages(LAYER_QUARTETS, (up, map) => layerImage(up, FIRST_UP_PIECE, map));
  readonly #downImages = edgeImages(LAYER_QUARTETS, (down, map) =>
    layerImage(down, FIRST_DOWN_PIECE, map),
  );
  readonly #sliceImages = edgeImages(
    ORDERS,
    (order, map) => quartetImage(FIRST_SLICE_QUARTET + order, FIRST_SLICE_EDGE, map) % ORDERS,
  );

  /** The number of the symmetric state whose corners are the first of their class. */
  key(upCorners: number, downCorners: number, up: number, down: number, slice: number): number {
    const corners = upCorners * ORDERS + (downCorners % ORDERS);
    return this.#keyUnder(this.#cornerReduction[corners], up, down, slice);
  }

  keysOf([upCorners, downCorners, up, down, slice]: readonly number[]): number[] {
    const corners = upCorners * ORDERS + (downCorners % ORDERS);
    return reductionsOf(this.#cornerClasses, corners).map((reduction) =>
      this.#keyUnder(reduction, up, down, slice),
    );
  }

  after([upCorners, downCorners, up, down, slice]: readonly number[], turn: number): number[] {
    return [
      this.cornerTurns[upCorners * TURN_COUNT + turn],
      this.cornerTurns[downCorners * TURN_COUNT + turn],
      this.edgeTurns[up * TURN_COUNT + turn],
      this.edgeTurns[down * TURN_COUNT + turn],
      this.edgeTurns[slice * TURN_COUNT + turn],
    ];
  }

  /** 2,768 classes × 40,320 × 24 is under 2³², so no two states share a key. */
  #keyUnder(reduction: number, up: number, down: number, slice: number): number {
    const symmetry = reduction & 15;
    const edges = this.#upImages[(up << 4) | symmetry] + this.#downImages[(down << 4) | symmetry];
    const order = this.#sliceImages[((slice - FIRST_SLICE_QUARTET) << 4) | symmetry];
    return (Math.imul((reduction >> 4) * LAYER_PERMUTATIONS + edges, ORDERS) + order) | 0;
  }
}
