/** An orbit is a set of 24 wings or centres that can take each other's places. */

import {
  centreOrbits,
  centreStickers,
  placementOf,
  WING_FACES,
  wingDepths,
  wingSlots,
} from '../../puzzles/cube/orbits.js';
import { range } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { sliceTurn, type AxisTurn } from './axis-turn.js';
import { destinationsUnder, MODEL_SIZE } from './model-cube.js';

export const SLOTS = 24;
const CENTRES_PER_FACE = 4;

/** The cube at the end of the solution so far. */
export interface SolutionEnd {
  readonly size: number;
  readonly stickers: Uint8Array;
  /** The colours that the centres should have, if not those of their faces. */
  readonly wanted?: Uint8Array;
}

/** What all orbits of one kind share. Its layers are the model cube's. */
export interface OrbitKind {
  /** The layers that move it, in order. The first and the last are faces. */
  readonly layers: readonly number[];
  /** The slot to which each slot goes, by axis, index into `layers`, and quarters. */
  readonly moves: readonly (readonly (readonly Uint8Array[])[])[];
  /** What each slot should hold: a wing's number or a centre's colour. */
  readonly solvedPieces: Uint8Array;
}

export interface Orbit {
  readonly kind: OrbitKind;
  /** The real cube's layers that match `kind.layers`. */
  readonly layers: readonly number[];
  /** What each slot holds at the end of the solution so far. */
  readonly pieces: Uint8Array;
  /** What each slot should hold, if not the kind's `solvedPieces`. */
  readonly wanted?: Uint8Array;
}

function layersAt(size: number, depths: readonly number[]): number[] {
  const near = [0, ...new Set(depths)];
  return [...new Set([...near, ...near.map((depth) => size - 1 - depth).reverse()])];
}

function kindOf(stickers: number[], depths: number[], solvedPieces: number[]): OrbitKind {
  const layers = layersAt(MODEL_SIZE, depths);
  const move = (axis: number, layer: number, quarters: number): Uint8Array => {
    const destinations = destinationsUnder([sliceTurn(axis, layer, quarters)]);
    return Uint8Array.from(stickers, (sticker) => stickers.indexOf(destinations[sticker]));
  };
  const moves = range(3).map((axis) =>
    layers.map((layer) => range(4).map((quarters) => move(axis, layer, quarters))),
  );
  return { layers, moves, solvedPieces: Uint8Array.from(solvedPieces) };
}

const wingKind = once(() =>
  kindOf(
    wingSlots(MODEL_SIZE, 1).map(([sticker]) => sticker),
    [1],
    range(SLOTS),
  ),
);

const [diagonalKind, obliqueKind, plusKind] = [1, 2, 3].map((column) =>
  once(() =>
    kindOf(
      centreStickers(MODEL_SIZE, 1, column),
      [1, column],
      range(SLOTS).map((slot) => Math.floor(slot / CENTRES_PER_FACE)),
    ),
  ),
);

export function wingOrbitsOf({ stickers, size }: SolutionEnd): Orbit[] {
  return wingDepths(size).map((depth) => {
    const { pieces } = placementOf(stickers, wingSlots(size, depth), WING_FACES);
    return { kind: wingKind(), layers: layersAt(size, [depth]), pieces: Uint8Array.from(pieces) };
  });
}

export function centreOrbitsOf({ stickers, size, wanted }: SolutionEnd): Orbit[] {
  return Array.from(centreOrbits(size), ([row, column]) => {
    const offDiagonalKind = 2 * column === size - 1 ? plusKind : obliqueKind;
    const places = centreStickers(size, row, column);
    return {
      kind: row === column ? diagonalKind() : offDiagonalKind(),
      layers: layersAt(size, [row, column]),
      pieces: Uint8Array.from(places, (place) => stickers[place]),
      wanted: wanted && Uint8Array.from(places, (place) => wanted[place]),
    };
  });
}

/**
 * Undoes a turn on `places`, which holds, for each slot, where the piece that ends in it is at this
 * point of the solution. Returns whether the turn moves the orbit.
 */
export function stepBack({ kind, layers }: Orbit, places: Uint8Array, turn: AxisTurn): boolean {
  let hasMoved = false;
  for (const { axis, first, last, quarters } of turn) {
    for (let index = 0; index < layers.length; index++) {
      if (layers[index] < first || layers[index] > last) continue;
      const move = kind.moves[axis][index][4 - quarters];
      for (let slot = 0; slot < SLOTS; slot++) places[slot] = move[places[slot]];
      hasMoved = true;
    }
  }
  return hasMoved;
}

const EVERY_SLOT = Uint8Array.from(range(SLOTS));

/** The `places` from which `stepBack` starts. */
export function placesAtEnd(): Uint8Array {
  return EVERY_SLOT.slice();
}
