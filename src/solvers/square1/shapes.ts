/**
 * Phase 1's move and pruning tables, over every shape in which a slash can be made, with the parity
 * of its pieces. A layer's outline has a bit for each slot in which a piece starts.
 */

import { shortestTwelfths } from '../../puzzles/shared/twelfths.js';
import {
  HALF_SLOTS,
  LAYER_SLOTS,
  LAYERS,
  PIECES,
  SOLVED_SLOTS,
  startsPiece,
  turned,
  type Slots,
} from '../../puzzles/square1/layout.js';
import { UNREACHED } from '../../search/distance-table.js';
import { bitCount } from '../../util/bit-count.js';
import { parityOf, range } from '../../util/numbers.js';
import { once } from '../../util/once.js';

/**
 * A step is a turn and then a slash, packed as `shape << 8 | top << 4 | bottom`: the shape that it
 * leads to, and the turn of each layer from 0 to 11.
 */
export const SHAPE_SHIFT = 8;
export const TOP_SHIFT = 4;
export const TURN_MASK = 0xf;

export interface ShapeGraph {
  /** The steps from a shape are those from `firstStep[shape]` up to `firstStep[shape + 1]`. */
  readonly firstStep: Int32Array;
  readonly steps: Int32Array;
  /** Slashes to a cube whose parity lets it be solved without losing its shape. */
  readonly distances: Uint8Array;
}

const WHOLE_LAYER = 2 ** LAYER_SLOTS - 1;
const FIRST_HALF = 2 ** HALF_SLOTS - 1;
const CUTS = 1 | (1 << HALF_SLOTS);

function turnOutline(outline: number, steps: number): number {
  return ((outline << steps) | (outline >> (LAYER_SLOTS - steps))) & WHOLE_LAYER;
}

function isCut(outline: number): boolean {
  return (outline & CUTS) === CUTS;
}

/** No piece is wider than two slots. */
const OUTLINES = range(WHOLE_LAYER + 1).filter(
  (outline) => isCut(outline) && (outline | turnOutline(outline, 1)) === WHOLE_LAYER,
);
const OUTLINE_RANKS = new Uint8Array(WHOLE_LAYER + 1);
OUTLINES.forEach((outline, rank) => (OUTLINE_RANKS[outline] = rank));
const SHAPES = 2 * OUTLINES.length ** 2;

function shapeFrom(top: number, bottom: number, parity: number): number {
  return 2 * (OUTLINE_RANKS[top] * OUTLINES.length + OUTLINE_RANKS[bottom]) + (parity & 1);
}

export function shapeOf(slots: Slots): number {
  const [top, bottom] = LAYERS.map((layer) =>
    range(LAYER_SLOTS).reduce((bits, at) => bits | (+startsPiece(slots, layer + at) << at), 0),
  );
  return shapeFrom(top, bottom, parityOf([...new Set(slots)]));
}

interface LayerTurn {
  readonly steps: number;
  readonly outline: number;
  /** How many pairs of pieces change places in the order of slots. */
  readonly inversions: number;
}

function turnsOf(outline: number): LayerTurn[] {
  return range(LAYER_SLOTS)
    .map((steps) => {
      const wrapped = bitCount(outline >> (LAYER_SLOTS - steps));
      const inversions = wrapped * (bitCount(outline) - wrapped);
      return { steps, outline: turnOutline(outline, steps), inversions };
    })
    .filter((turn) => isCut(turn.outline));
}

/**
 * Adding (6,6) to a turn only makes its slash leave the layers exchanged. The search does not
 * tell those two results apart, so of each such pair it takes the smaller turn.
 */
function isSmallerOfPair(top: number, bottom: number): boolean {
  const [upper, lower] = [shortestTwelfths(top), shortestTwelfths(bottom)];
  const size = Math.abs(upper) + Math.abs(lower);
  return size < HALF_SLOTS || (size === HALF_SLOTS && upper > -3 && upper <= 3);
}

const IS_SEARCHED = range(LAYER_SLOTS).map((top) =>
  range(LAYER_SLOTS).map((bottom) => isSmallerOfPair(top, bottom)),
);

function stepOf(top: LayerTurn, bottom: LayerTurn, parity: number): number {
  const [goingDown, goingUp] = [top.outline >> HALF_SLOTS, bottom.outline & FIRST_HALF];
  const shape = shapeFrom(
    (top.outline & FIRST_HALF) | (goingUp << HALF_SLOTS),
    (bottom.outline & ~FIRST_HALF) | goingDown,
    parity + top.inversions + bottom.inversions + bitCount(goingDown) * bitCount(goingUp),
  );
  return (shape << SHAPE_SHIFT) | (top.steps << TOP_SHIFT) | bottom.steps;
}

function listSteps(): Omit<ShapeGraph, 'distances'> {
  const turns = OUTLINES.map(turnsOf);
  const firstStep = new Int32Array(SHAPES + 1);
  const steps: number[] = [];
  for (let shape = 0; shape < SHAPES; shape++) {
    const top = Math.floor((shape >> 1) / OUTLINES.length);
    const bottom = (shape >> 1) % OUTLINES.length;
    if (bitCount(OUTLINES[top]) + bitCount(OUTLINES[bottom]) === PIECES) {
      addSteps(steps, turns[top], turns[bottom], shape & 1);
    }
    firstStep[shape + 1] = steps.length;
  }
  return { firstStep, steps: Int32Array.from(steps) };
}

function addSteps(steps: number[], tops: LayerTurn[], bottoms: LayerTurn[], parity: number): void {
  for (const top of tops) {
    for (const bottom of bottoms) {
      if (IS_SEARCHED[top.steps][bottom.steps]) steps.push(stepOf(top, bottom, parity));
    }
  }
}

/** Breadth-first search, run backward from the unreached shapes: a step's inverse is not a step. */
function shapeDistances({ firstStep, steps }: Omit<ShapeGraph, 'distances'>): Uint8Array {
  const distances = new Uint8Array(SHAPES).fill(UNREACHED);
  for (const top of [0, 1]) {
    for (const bottom of [0, -1]) distances[shapeOf(turned(SOLVED_SLOTS, top, bottom))] = 0;
  }
  for (let depth = 0; distances.includes(depth); depth++) {
    for (let shape = 0; shape < SHAPES; shape++) {
      for (let at = firstStep[shape]; at < firstStep[shape + 1]; at++) {
        if (distances[shape] !== UNREACHED) break;
        if (distances[steps[at] >> SHAPE_SHIFT] === depth) distances[shape] = depth + 1;
      }
    }
  }
  return distances;
}

export const shapeGraph = once((): ShapeGraph => {
  const graph = listSteps();
  return { ...graph, distances: shapeDistances(graph) };
});
