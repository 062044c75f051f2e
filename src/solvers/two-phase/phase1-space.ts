/**
 * What phase 1 sees of a cube: the corners' twist, the edges' flip, and which four slots hold the
 * edges of the slice between U and D.
 */

import { FACE_TURN_CUBIES, type Cubies } from '../../puzzles/cube/cubies.js';
import { moveTable, type Coordinate } from '../../search/move-table.js';
import {
  bitCount,
  choose,
  rankOrientation,
  rankSubset,
  unrankOrientation,
  unrankSubset,
} from '../../search/ranking.js';
import type { Space } from './reach-filter.js';
import { classify, reductionsOf, SYMMETRIES, SYMMETRY_COUNT, type Symmetry } from './symmetry.js';
import { ALL_TURNS, DESTINATIONS, TURN_COUNT, turnsIn } from './turns.js';

export const FIRST_SLICE_EDGE = 8;
const SLICE_SLOTS = 0xf << FIRST_SLICE_EDGE;
export const SOLVED_SLICE = rankSubset(SLICE_SLOTS);
/** The twelfth edge's flip follows from the others. */
const FLIP_BITS = 11;

const TWIST: Coordinate<Uint8Array> = {
  size: 3 ** 7,
  of: (twists) => rankOrientation(twists, 3),
  example: (value) => unrankOrientation(value, 8, 3),
};

/** Of a bit set of the slots whose edges are flipped. */
const FLIP: Coordinate<number> = {
  size: 1 << FLIP_BITS,
  of: (slots) => slots % (1 << FLIP_BITS),
  example: (value) => value | ((bitCount(value) & 1) << FLIP_BITS),
};

/** Of a bit set of the slots that hold slice edges. */
const SLICE: Coordinate<number> = {
  size: choose(12, 4),
  of: rankSubset,
  example: (value) => unrankSubset(value, 4),
};

export function twistOf({ twists }: Cubies): number {
  return TWIST.of(twists);
}

function flippedSlots({ flips }: Cubies): number {
  let slots = 0;
  for (let slot = 0; slot < flips.length; slot++) slots |= flips[slot] << slot;
  return slots;
}

export function flipOf(cubies: Cubies): number {
  return FLIP.of(flippedSlots(cubies));
}

export function sliceOf({ edges }: Cubies): number {
  let slots = 0;
  for (let slot = 0; slot < edges.length; slot++) {
    if (edges[slot] >= FIRST_SLICE_EDGE) slots |= 1 << slot;
  }
  return SLICE.of(slots);
}

function carrySlots(slots: number, destinations: Uint8Array): number {
  let carried = 0;
  for (let slot = 0; slot < destinations.length; slot++) {
    carried |= ((slots >> slot) & 1) << destinations[slot];
  }
  return carried;
}

function twistTurns(): Uint16Array {
  const turned = new Uint8Array(8);
  return moveTable(TWIST, FACE_TURN_CUBIES, (twists, turn) => {
    for (let slot = 0; slot < turned.length; slot++) {
      turned[slot] = (twists[turn.corners[slot]] + turn.twists[slot]) % 3;
    }
    return turned;
  });
}

function flipTurns(): Uint16Array {
  const turns = FACE_TURN_CUBIES.map((cubies, turn) => ({
    destinations: DESTINATIONS[turn].edges,
    flipped: flippedSlots(cubies),
  }));
  return moveTable(
    FLIP,
    turns,
    (slots, turn) => carrySlots(slots, turn.destinations) ^ turn.flipped,
  );
}

function twistImage(twist: number, symmetry: number): number {
  const { slots, stickers } = SYMMETRIES[symmetry].corners;
  const image = new Uint8Array(8);
  TWIST.example(twist).forEach((amount, slot) => (image[slots[slot]] = stickers[slot][amount]));
  return TWIST.of(image);
}

/** A symmetry that swaps the F–B and R–L axes also flips every edge that is in the wrong slice. */
function sliceImage(slice: number, { edges }: Symmetry): number {
  const slots = carrySlots(SLICE.example(slice), edges.slots);
  const swapsAxes = edges.stickers[FIRST_SLICE_EDGE][0] !== 0;
  return (SLICE.of(slots) << FLIP_BITS) | (swapsAxes ? FLIP.of(slots ^ SLICE_SLOTS) : 0);
}

export class Phase1Space implements Space {
  readonly goal = [0, 0, SOLVED_SLICE];
  readonly turns = turnsIn(ALL_TURNS);

  /** Each of these is indexed by value × 18 + turn. */
  readonly twistTurns = twistTurns();
  readonly flipTurns = flipTurns();
  readonly sliceTurns = moveTable(SLICE, DESTINATIONS, (slots, to) => carrySlots(slots, to.edges));

  readonly #twistClasses = classify(TWIST.size, twistImage);
  readonly #twistReduction = this.#twistClasses.reduction;
  /** By value × 16 + symmetry. The exclusive or of the two is the new slice × 2048 + flip. */
  readonly #flipImages = moveTable(FLIP, SYMMETRIES, (slots, to) =>
    carrySlots(slots, to.edges.slots),
  );
  readonly #sliceImages = new Int32Array(SLICE.size * SYMMETRY_COUNT).map((_, at) =>
    sliceImage(Math.floor(at / SYMMETRY_COUNT), SYMMETRIES[at % SYMMETRY_COUNT]),
  );

  /** The number of the symmetric state whose twist is the first of its class. */
  key(twist: number, flip: number, slice: number): number {
    return this.#keyUnder(this.#twistReduction[twist], flip, slice);
  }

  keysOf([twist, flip, slice]: readonly number[]): number[] {
    return reductionsOf(this.#twistClasses, twist).map((each) => this.#keyUnder(each, flip, slice));
  }

  after([twist, flip, slice]: readonly number[], turn: number): number[] {
    return [
      this.twistTurns[twist * TURN_COUNT + turn],
      this.flipTurns[flip * TURN_COUNT + turn],
      this.sliceTurns[slice * TURN_COUNT + turn],
    ];
  }

  #keyUnder(reduction: number, flip: number, slice: number): number {
    const symmetry = reduction & 15;
    const edges =
      this.#flipImages[(flip << 4) | symmetry] ^ this.#sliceImages[(slice << 4) | symmetry];
    return ((reduction >> 4) << 20) | edges;
  }
}
