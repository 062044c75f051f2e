/** Splits a cube into parts whose pieces can be chosen without regard to the others. */

import {
  centreOrbits,
  centreStickers,
  CORNER_FACES,
  cornerSlots,
  EDGE_FACES,
  edgeSlots,
  fixedCentres,
  WING_FACES,
  wingDepths,
  wingSlots,
  type Slots,
} from '../../puzzles/cube/orbits.js';
import { range, sum } from '../../util/numbers.js';
import { assign } from './assignment.js';
import type { ColorTable } from './color-model.js';
import { OrientedPieces, pieceCost, putPiece } from './oriented-pieces.js';
import type { Scheme } from './schemes.js';

export interface Part {
  readonly stickers: readonly number[];
  /** Writes the cheapest real pieces into `colors`, and gives their cost. It may give up at `limit`. */
  fill(costs: ColorTable, colors: Uint8Array, limit: number): number;
}

/** The stickers of each orbit, which hold each colour equally often however the faces are placed. */
export function stickerOrbits(size: number): number[][] {
  return [
    cornerSlots(size).flat(),
    ...(size % 2 === 1 ? [edgeSlots(size).flat(), fixedCentres(size)] : []),
    ...wingDepths(size).map((depth) => wingSlots(size, depth).flat()),
    ...Array.from(centreOrbits(size), ([row, column]) => centreStickers(size, row, column)),
  ];
}

/** Pieces that can be in any order, and cannot turn in place: wings and centres. */
function freePieces(slots: Slots, pieces: Slots): Part {
  return {
    stickers: slots.flat(),
    fill(costs, colors) {
      const { length } = slots;
      const matrix = new Float64Array(length * length).map((_, at) =>
        pieceCost(costs, slots[Math.floor(at / length)], pieces[at % length]),
      );
      const chosen = assign(matrix, length);
      chosen.forEach((piece, slot) => putPiece(colors, slots[slot], pieces[piece]));
      return sum(chosen.map((piece, slot) => matrix[slot * length + piece]));
    },
  };
}

/** A total twist and a parity for each orbit. */
type Totals = readonly (readonly [twist: number, parity: number])[];

const LEGAL_TOTALS: readonly Totals[] = range(2).map((parity) => [
  [0, parity],
  [0, parity],
]);
const ANY_TOTALS: readonly Totals[] = range(24).map((code) => [
  [code >> 3, code & 1],
  [(code >> 1) & 1, (code >> 2) & 1],
]);

/** The corners, and the middle edges if there are any, which share their parity. */
function linkedPieces(orbits: readonly [Slots, Slots][], allowed: readonly Totals[]): Part {
  return {
    stickers: orbits.flatMap(([slots]) => slots.flat()),
    fill(costs, colors, limit) {
      const solved = orbits.map(
        ([slots, pieces]) => new OrientedPieces(costs, slots, pieces, limit),
      );
      const prices = allowed.map((totals) =>
        sum(solved.map((orbit, at) => orbit.cost(...totals[at]))),
      );
      const least = Math.min(...prices);
      if (least >= limit) return Infinity;
      solved.forEach((orbit, at) => orbit.put(colors, ...allowed[prices.indexOf(least)][at]));
      return least;
    },
  };
}

/** With `mustBeSolvable` off, the pieces are still real, but may be twisted, flipped or swapped. */
export function partsOf(size: number, scheme: Scheme, mustBeSolvable = true): Part[] {
  const colored = (pieces: Slots): Slots =>
    pieces.map((faces) => faces.map((face) => scheme[face]));
  const isOdd = size % 2 === 1;
  const linked: [Slots, Slots][] = [[cornerSlots(size), colored(CORNER_FACES)]];
  if (isOdd) linked.push([edgeSlots(size), colored(EDGE_FACES)]);
  const centres = range(24).map((piece) => [piece % 6]);
  return [
    linkedPieces(linked, mustBeSolvable ? LEGAL_TOTALS : ANY_TOTALS),
    ...(isOdd ? [freePieces([fixedCentres(size)], [scheme])] : []),
    ...wingDepths(size).map((depth) => freePieces(wingSlots(size, depth), colored(WING_FACES))),
    ...Array.from(centreOrbits(size), ([row, column]) =>
      freePieces(
        centreStickers(size, row, column).map((sticker) => [sticker]),
        centres,
      ),
    ),
  ];
}
