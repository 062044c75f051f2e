/** The cube's symmetries, and the reduction of a coordinate to its symmetry classes. */

import type { Cubies } from '../../puzzles/cube/cubies.js';
import { B, D, F, L, opposite, R, U } from '../../puzzles/cube/faces.js';
import { CORNER_FACES, EDGE_FACES, type Slots } from '../../puzzles/cube/orbits.js';
import { once } from '../../util/once.js';
import { faceOf, invertTurn, quartersOf, turnOf } from '../shared/face-turns.js';

/** Where a symmetry takes each slot of one kind, and each sticker within that slot. */
interface SlotMap {
  readonly slots: Uint8Array;
  readonly stickers: readonly (readonly number[])[];
}

/** A rotation or reflection of the whole cube. It changes no position's distance from solved. */
export interface Symmetry {
  /** Where each face goes. */
  readonly faces: readonly number[];
  readonly corners: SlotMap;
  readonly edges: SlotMap;
}

function slotMap(faces: readonly number[], slots: Slots): SlotMap {
  const images = slots.map((slot) => slot.map((face) => faces[face]));
  const targets = images.map((image) =>
    slots.findIndex((slot) => image.every((face) => slot.includes(face))),
  );
  return {
    slots: Uint8Array.from(targets),
    stickers: images.map((image, at) => image.map((face) => slots[targets[at]].indexOf(face))),
  };
}

function symmetryWith(up: number, right: number, front: number): Symmetry {
  const faces = [up, right, front, ...[up, right, front].map(opposite)];
  return { faces, corners: slotMap(faces, CORNER_FACES), edges: slotMap(faces, EDGE_FACES) };
}

export const SYMMETRY_BITS = 4;
export const SYMMETRY_COUNT = 1 << SYMMETRY_BITS;
const SIDES = [R, F, L, B];

/** The symmetries that keep the U–D axis, and so both phases' goals. */
export const symmetries = once((): readonly Symmetry[] =>
  [U, D].flatMap((up) =>
    SIDES.flatMap((right) =>
      SIDES.filter((front) => front % 3 !== right % 3).map((front) =>
        symmetryWith(up, right, front),
      ),
    ),
  ),
);

/** The image of each value under each symmetry, at value × 16 + symmetry. */
export function imageTable(
  size: number,
  image: (value: number, symmetry: Symmetry) => number,
): Int32Array {
  const images = new Int32Array(size * SYMMETRY_COUNT);
  symmetries().forEach((symmetry, at) => {
    for (let value = 0; value < size; value++) {
      images[value * SYMMETRY_COUNT + at] = image(value, symmetry);
    }
  });
  return images;
}

/** A reflection reverses the clockwise order of a corner's stickers, and so every quarter turn. */
export function turnImage(turn: number, { faces, corners }: Symmetry): number {
  const [first, second] = corners.stickers[0];
  const image = turnOf(faces[faceOf(turn)], quartersOf(turn));
  return second === (first + 1) % 3 ? image : invertTurn(image);
}

/** Rotations about the URF corner, which bring each axis to U–D. */
export const AXIS_ROTATIONS: readonly Symmetry[] = [
  symmetryWith(U, R, F),
  symmetryWith(R, F, U),
  symmetryWith(F, U, R),
];

function conjugatePieces(
  pieces: Uint8Array,
  orientations: Uint8Array,
  { slots, stickers }: SlotMap,
): [pieces: Uint8Array, orientations: Uint8Array] {
  const newPieces = new Uint8Array(pieces.length);
  const newOrientations = new Uint8Array(pieces.length);
  pieces.forEach((piece, slot) => {
    const reference = stickers[piece].indexOf(0) + orientations[slot];
    newPieces[slots[slot]] = slots[piece];
    newOrientations[slots[slot]] = stickers[slot][reference % stickers[slot].length];
  });
  return [newPieces, newOrientations];
}

/** The cube moved by a symmetry, and repainted so that its centres are as before. */
export function conjugate(cubies: Cubies, symmetry: Symmetry): Cubies {
  const [corners, twists] = conjugatePieces(cubies.corners, cubies.twists, symmetry.corners);
  const [edges, flips] = conjugatePieces(cubies.edges, cubies.flips, symmetry.edges);
  return { corners, twists, edges, flips };
}

/** A coordinate's symmetry classes: each value is grouped with its images. */
export interface Classes {
  /**
   * For each value: its class × 16, plus a symmetry that takes it to the class's representative.
   */
  readonly reduction: Uint16Array;
  /** For each value: every such symmetry, as a bit set. A symmetric value has several. */
  readonly reducers: Uint16Array;
}

/** `image` takes a symmetry by its number. */
export function classify(
  size: number,
  image: (value: number, symmetry: number) => number,
): Classes {
  const inverses = symmetries().map(({ faces }) =>
    symmetries().findIndex((other) => faces.every((face, from) => other.faces[face] === from)),
  );
  const reduction = new Uint16Array(size);
  const reducers = new Uint16Array(size);
  for (let first = 0, classes = 0; first < size; first++) {
    if (reducers[first] !== 0) continue;
    for (let symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
      const member = image(first, symmetry);
      reduction[member] = classes * SYMMETRY_COUNT + inverses[symmetry];
      reducers[member] |= 1 << inverses[symmetry];
    }
    classes++;
  }
  return { reduction, reducers };
}

/** Writes every entry that `reduction` might equally have had for a value. Returns their number. */
export function reductionsOf(classes: Classes, value: number, into: Int32Array): number {
  const base = classes.reduction[value] & -SYMMETRY_COUNT;
  let count = 0;
  for (let rest = classes.reducers[value]; rest !== 0; rest &= rest - 1) {
    into[count++] = base + 31 - Math.clz32(rest & -rest);
  }
  return count;
}
