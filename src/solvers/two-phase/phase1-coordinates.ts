/**
 * Phase 1's coordinates, with their move and symmetry tables: the corners' twist, the edges' flip,
 * and which four slots hold the edges of the slice between U and D.
 */

import { FACE_TURN_CUBIES, type Cubies } from '../../puzzles/cube/cubies.js';
import { moveTable, type Coordinate } from '../../search/move-table.js';
import {
  choose,
  rankOrientation,
  rankSubset,
  unrankOrientation,
  unrankSubset,
} from '../../search/ranking.js';
import { bitCount } from '../../util/bit-count.js';
import { once } from '../../util/once.js';
import { ALL_TURNS, DESTINATIONS, firstTurnIn, TURN_COUNT } from '../shared/face-turns.js';
import type { PhaseCoordinates, State } from './coordinates.js';
import { int32Table, uint16Table, type Views } from './lookup-tables.js';
import {
  classify,
  imageTable,
  reductionsOf,
  symmetries,
  SYMMETRY_BITS,
  SYMMETRY_COUNT,
  type Symmetry,
} from './symmetry.js';

export const FIRST_SLICE_EDGE = 8;
const SLICE_SLOTS = 0xf << FIRST_SLICE_EDGE;
export const SOLVED_SLICE = rankSubset(SLICE_SLOTS);
/** The twelfth edge's flip follows from the others. */
const FLIP_BITS = 11;
const SLICE_BITS = 9;

const TWIST: Coordinate<Uint8Array> = {
  size: 3 ** 7,
  of: (twists) => rankOrientation(twists, 3),
  representative: (value) => unrankOrientation(value, 8, 3),
};

/** The coordinate of a bit set of the slots whose edges are flipped. */
const FLIP: Coordinate<number> = {
  size: 1 << FLIP_BITS,
  of: (slots) => slots % (1 << FLIP_BITS),
  representative: (value) => value | ((bitCount(value) & 1) << FLIP_BITS),
};

/** The coordinate of a bit set of the slots that hold slice edges. */
const SLICE: Coordinate<number> = {
  size: choose(12, 4),
  of: rankSubset,
  representative: (value) => unrankSubset(value, 4),
};

function flippedSlots({ flips }: Cubies): number {
  let slots = 0;
  for (let slot = 0; slot < flips.length; slot++) slots |= flips[slot] << slot;
  return slots;
}

export function readPhase1State(cubies: Cubies, state: State): void {
  let sliceSlots = 0;
  for (let slot = 0; slot < cubies.edges.length; slot++) {
    if (cubies.edges[slot] >= FIRST_SLICE_EDGE) sliceSlots |= 1 << slot;
  }
  state[0] = TWIST.of(cubies.twists);
  state[1] = FLIP.of(flippedSlots(cubies));
  state[2] = SLICE.of(sliceSlots);
}

function carrySlots(slots: number, destinations: Uint8Array): number {
  let carried = 0;
  for (let slot = 0; slot < destinations.length; slot++) {
    carried |= ((slots >> slot) & 1) << destinations[slot];
  }
  return carried;
}

function twistMoveTable(): Uint16Array {
  const turned = new Uint8Array(8);
  return moveTable(TWIST, FACE_TURN_CUBIES, (twists, turn) => {
    for (let slot = 0; slot < turned.length; slot++) {
      turned[slot] = (twists[turn.corners[slot]] + turn.twists[slot]) % 3;
    }
    return turned;
  });
}

function flipMoveTable(): Uint16Array {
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

function sliceMoveTable(): Uint16Array {
  return moveTable(SLICE, DESTINATIONS, (slots, { edges }) => carrySlots(slots, edges));
}

function twistImage(twist: number, { corners: { slots, stickers } }: Symmetry): number {
  const image = new Uint8Array(8);
  TWIST.representative(twist).forEach(
    (amount, slot) => (image[slots[slot]] = stickers[slot][amount]),
  );
  return TWIST.of(image);
}

function flipImage(flip: number, { edges }: Symmetry): number {
  return FLIP.of(carrySlots(FLIP.representative(flip), edges.slots));
}

/** A symmetry that swaps the F–B and R–L axes also flips every edge that is in the wrong slice. */
function sliceImage(slice: number, { edges }: Symmetry): number {
  const slots = carrySlots(SLICE.representative(slice), edges.slots);
  const swapsAxes = edges.stickers[FIRST_SLICE_EDGE][0] !== 0;
  return (SLICE.of(slots) << FLIP_BITS) | (swapsAxes ? FLIP.of(slots ^ SLICE_SLOTS) : 0);
}

const twistClasses = once(() =>
  classify(TWIST.size, (twist, symmetry) => twistImage(twist, symmetries()[symmetry])),
);

export const PHASE_1_LOOKUPS = {
  twistTurns: uint16Table(TWIST.size * TURN_COUNT, twistMoveTable),
  flipTurns: uint16Table(FLIP.size * TURN_COUNT, flipMoveTable),
  sliceTurns: uint16Table(SLICE.size * TURN_COUNT, sliceMoveTable),
  twistReduction: uint16Table(TWIST.size, () => twistClasses().reduction),
  // The exclusive or of these two is the image's slice × 2048 + its flip.
  flipImages: uint16Table(FLIP.size * SYMMETRY_COUNT, () => imageTable(FLIP.size, flipImage)),
  sliceImages: int32Table(SLICE.size * SYMMETRY_COUNT, () => imageTable(SLICE.size, sliceImage)),
};

/** A state is the twist, the flip and the slice. */
export class Phase1Coordinates implements PhaseCoordinates {
  readonly goal = [0, 0, SOLVED_SLICE];
  readonly turns = ALL_TURNS;

  readonly #lookups: Views<typeof PHASE_1_LOOKUPS>;

  constructor(lookups: Views<typeof PHASE_1_LOOKUPS>) {
    this.#lookups = lookups;
  }

  play(from: State, turn: number, to: State): void {
    const { twistTurns, flipTurns, sliceTurns } = this.#lookups;
    to[0] = twistTurns[from[0] * TURN_COUNT + turn];
    to[1] = flipTurns[from[1] * TURN_COUNT + turn];
    to[2] = sliceTurns[from[2] * TURN_COUNT + turn];
  }

  keyOf(state: State): number {
    return this.#key(this.#lookups.twistReduction[state[0]], state[1], state[2]);
  }

  keysAfter(state: State, turns: number, keys: Int32Array): void {
    const { twistTurns, flipTurns, sliceTurns, twistReduction } = this.#lookups;
    const twistRow = state[0] * TURN_COUNT;
    const flipRow = state[1] * TURN_COUNT;
    const sliceRow = state[2] * TURN_COUNT;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      const reduction = twistReduction[twistTurns[twistRow + turn]];
      keys[turn] = this.#key(reduction, flipTurns[flipRow + turn], sliceTurns[sliceRow + turn]);
    }
  }

  keysOf(state: State, keys: Int32Array): number {
    const count = reductionsOf(twistClasses(), state[0], keys);
    for (let at = 0; at < count; at++) keys[at] = this.#key(keys[at], state[1], state[2]);
    return count;
  }

  /**
   * The twist's class, and the edges under the symmetry that makes the twist its representative.
   */
  #key(reduction: number, flip: number, slice: number): number {
    const { flipImages, sliceImages } = this.#lookups;
    const symmetry = reduction & (SYMMETRY_COUNT - 1);
    const edges =
      flipImages[(flip << SYMMETRY_BITS) | symmetry] ^
      sliceImages[(slice << SYMMETRY_BITS) | symmetry];
    return ((reduction >> SYMMETRY_BITS) << (SLICE_BITS + FLIP_BITS)) | edges;
  }
}
