/** The pieces of a 5x5. Each orbit of wings on a larger cube is paired as if it were one. */

import { FACES, L, opposite, R } from '../../../puzzles/cube/faces.js';
import { centreStickers, edgeSlots, wingSlots } from '../../../puzzles/cube/orbits.js';
import { range } from '../../../util/numbers.js';
import { innerCube } from '../../shared/inner-cube.js';
import type { Problem } from '../beam/problem.js';
import { orbitOf, type Orbit } from '../beam/coordinate.js';
import { moveMask, type Targets } from '../beam/parts.js';
import type { Rotation } from '../candidate.js';
import {
  amountOf,
  depthOf,
  faceOf,
  gather,
  targetsOf,
  turnOf,
  withDepth,
  type Turn,
} from '../turns.js';

export const SIZE = 5;
export const EDGES = 12;
const MIDDLE_OF_FACE = 12;

export const X_CENTRES = centreStickers(SIZE, 1, 1);
export const PLUS_CENTRES = centreStickers(SIZE, 1, 2);

/** The four edges between F and B come first, and the four between U and D last. */
const EDGE_ORDER = [0, 2, 4, 6, 1, 3, 5, 7, 8, 9, 10, 11];
/** Edge e has the wing slots 2e and 2e + 1. A wing in an even slot is called low, else high. */
const WINGS = EDGE_ORDER.flatMap((edge) => wingSlots(SIZE, 1).slice(2 * edge, 2 * edge + 2));
/** Each middle edge, read both ways round, to match the wing on either side of it. */
const MIDDLES = EDGE_ORDER.flatMap((edge) => {
  const [one, other] = edgeSlots(SIZE)[edge];
  return [
    [one, other],
    [other, one],
  ];
});

/** One sticker of each slot, which is enough to follow it through a turn. */
export const WING_STICKERS = WINGS.map(([sticker]) => sticker);
const MIDDLE_STICKERS = MIDDLES.map(([sticker]) => sticker);

export const wingTargets = (turns: readonly Turn[]): Targets =>
  targetsOf(SIZE, WING_STICKERS, turns);
export const middleTargets = (turns: readonly Turn[]): Targets =>
  targetsOf(SIZE, MIDDLE_STICKERS, turns);

/** Where turns take the low (0) or high (1) slots, by edge. The turns must not mix the two. */
export function edgeTargets(targets: Targets, side: number): Targets {
  return targets.map((slots) => range(EDGES).map((edge) => slots[2 * edge + side] >> 1));
}

const slotByColors = new Uint8Array(FACES.length ** 2);

/** For each wing slot, where the wing is that belongs there beside the middle edge. */
export function wingsOfMiddles(stickers: Uint8Array): number[] {
  const colorsOf = (slot: readonly number[]): number => 6 * stickers[slot[0]] + stickers[slot[1]];
  WINGS.forEach((slot, index) => (slotByColors[colorsOf(slot)] = index));
  return MIDDLES.map((slot) => slotByColors[colorsOf(slot)]);
}

/** The centres of some kinds on a face and its opposite: which of them have that face's colour. */
export interface AxisPattern extends Orbit {
  readonly read: (stickers: Uint8Array) => number;
}

export function axisSlots(orbit: readonly number[], face: number): number[] {
  return [face, opposite(face)].flatMap((each) => orbit.slice(4 * each, 4 * each + 4));
}

export function maskOf(stickers: Uint8Array, slots: readonly number[], color: number): number {
  let mask = 0;
  for (let at = 0; at < slots.length; at++) mask |= Number(stickers[slots[at]] === color) << at;
  return mask;
}

/** The patterns that some turns can make from solved, which has the value 0. */
export function axisPattern(
  face: number,
  turns: readonly Turn[],
  orbits = [X_CENTRES, PLUS_CENTRES],
): AxisPattern {
  const slots = orbits.flatMap((orbit) => axisSlots(orbit, face));
  const targets = targetsOf(SIZE, slots, turns);
  const solved = 0x0f0f % 2 ** slots.length;
  const orbit = orbitOf(solved, turns.length, (mask, move) => moveMask(mask, targets[move]));
  const middle = face * SIZE ** 2 + MIDDLE_OF_FACE;
  return {
    ...orbit,
    read: (stickers) => orbit.valueFor(maskOf(stickers, slots, stickers[middle])),
  };
}

/** The values of a pattern that a later step's turns can solve. */
export function solvableBy(turns: readonly Turn[], face: number, pattern: AxisPattern): number[] {
  return axisPattern(face, turns).keys.map(pattern.valueFor);
}

/** A left-right mirror swaps the low wings with the high ones, so one table serves for both. */
const mirrorFace = (face: number): number => (face === R || face === L ? opposite(face) : face);

const MIRRORED_STICKERS = range(FACES.length).flatMap((face) =>
  range(SIZE ** 2).map((at) => mirrorFace(face) * SIZE ** 2 + at + SIZE - 1 - 2 * (at % SIZE)),
);

export const mirrored = (stickers: Uint8Array): Uint8Array => gather(stickers, MIRRORED_STICKERS);

export const MIRRORED_EDGES = range(EDGES).map(
  (edge) =>
    MIDDLES.findIndex(([sticker]) => sticker === MIRRORED_STICKERS[MIDDLES[2 * edge][0]]) >> 1,
);

/** For each of some turns, which of them it looks like in the mirror. */
export function mirroredMoves(turns: readonly Turn[]): number[] {
  return turns.map((turn) =>
    turns.indexOf(turnOf(mirrorFace(faceOf(turn)), depthOf(turn), 4 - amountOf(turn))),
  );
}

/** For each of some turns, which of them it becomes when the whole cube is turned. */
export function rotatedMoves(turns: readonly Turn[], { targets }: Rotation): number[] {
  return turns.map((turn) =>
    turns.indexOf(turnOf(targets[faceOf(turn)], depthOf(turn), amountOf(turn))),
  );
}

/**
 * A 5x5's problem, posed on a larger cube for the wings that are `orbit` layers from the corners.
 * All that lies further in must be solved already, and stands for the middle edges and fixed centres.
 */
export function onOrbit(problem: Problem, size: number, orbit: number): Problem {
  const slots = innerCube(size, [0, orbit, orbit + 1, size - 1 - orbit, size - 1]);
  return {
    ...problem,
    turns: problem.turns.map((turn) => (depthOf(turn) === 1 ? turn : withDepth(turn, orbit + 1))),
    read: (stickers, offer) => problem.read(gather(stickers, slots), offer),
  };
}
