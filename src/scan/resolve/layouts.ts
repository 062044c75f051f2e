/**
 * Searches the ways to lay six scanned faces on a cube, and the colour schemes, by branch and bound.
 * The bound lets each slot take its cheapest piece, even if another slot has that piece too.
 */

import { faceOf } from '../../puzzles/cube/geometry.js';
import {
  cornerSlots,
  edgeSlots,
  fixedCentres,
  wingDepths,
  wingSlots,
  type Slots,
} from '../../puzzles/cube/orbits.js';
import { permutationsOf } from '../../util/lists.js';
import { range } from '../../util/numbers.js';
import type { ColorTable } from './color-model.js';
import { pieceCost } from './oriented-pieces.js';
import { allPieceSets, allSchemes, pieceSetOf, type PieceSet, type Scheme } from './schemes.js';

export interface Layout {
  /** For each of the cube's stickers, the sample that shows it. */
  readonly sources: readonly number[];
  readonly scheme: Scheme;
  /** How unlikely this order and this scheme are in themselves. */
  readonly cost: number;
}

/** Where a search starts: which scanned face is at each of U R F D L B, and in which scheme. */
interface Root {
  readonly order: readonly number[];
  readonly scheme: Scheme;
  /** Of the fixed centres. */
  readonly cost: number;
}

interface Candidate extends Omit<Root, 'cost'> {
  /** Each place's clockwise quarter turns. */
  readonly turns: readonly number[];
  readonly bound: number;
}

/** Candidates whose bound is this far above the best are dropped. */
const WINDOW = 11;
const MAX_CANDIDATES = 256;
const MAX_LAYOUTS = 16;
const MAX_CENTRE_READINGS = 8;
/** Most people follow the suggested order, and those who stray do so on few faces. */
const [STRAYING_COST, COST_PER_STRAY_FACE] = [5, 0.25];

function orderCost(order: readonly number[], turns: readonly number[]): number {
  const strays = order.filter((face, place) => face !== place || turns[place] !== 0).length;
  return strays === 0 ? -STRAYING_COST : COST_PER_STRAY_FACE * strays;
}

/** The sample that lies under a sticker, once its face has been turned clockwise. */
function sourceOf(size: number, sticker: number, face: number, turns: number): number {
  let [row, column] = [Math.floor(sticker / size) % size, sticker % size];
  for (let turn = 0; turn < turns; turn++) [row, column] = [size - 1 - column, row];
  return (face * size + row) * size + column;
}

/** Which side of its face a sticker is on, clockwise from the top. A corner starts its side. */
function sideOf(size: number, sticker: number): number {
  const [row, column, last] = [Math.floor(sticker / size) % size, sticker % size, size - 1];
  if (row === 0 && column < last) return 0;
  if (column === last && row < last) return 1;
  return row === last && column > 0 ? 2 : 3;
}

/** Where two or three faces meet, with all of the slots there. */
interface Joint {
  readonly places: readonly number[];
  readonly sides: readonly number[];
  readonly slots: Slots;
}

/** For each place, the joints that are complete once the places up to it are filled. */
function jointsByPlace(size: number): Joint[][] {
  const placesOf = (slot: readonly number[]): number[] =>
    slot.map((sticker) => faceOf(size, sticker));
  const wings = wingDepths(size).map((depth) => wingSlots(size, depth));
  const edges = edgeSlots(size | 1).map((_, edge) => [
    ...(size % 2 === 1 ? [edgeSlots(size)[edge]] : []),
    ...wings.flatMap((orbit) => orbit.slice(2 * edge, 2 * edge + 2)),
  ]);
  const joints = [...cornerSlots(size).map((slot) => [slot]), ...edges]
    .filter((slots) => slots.length > 0)
    .map((slots) => ({
      slots,
      places: placesOf(slots[0]),
      sides: slots[0].map((sticker) => sideOf(size, sticker)),
    }));
  return range(6).map((place) => joints.filter(({ places }) => Math.max(...places) === place));
}

/** A face has four sides, so a joint is known by up to three numbers from 1 to 24. */
const JOINT_KEYS = 25 ** 3;

class LayoutSearch {
  readonly #size: number;
  readonly #costs: ColorTable;
  readonly #turnCount: number;
  readonly #joints: Joint[][];
  readonly #knownBounds = new Map<PieceSet, Float32Array>();
  #found: Candidate[] = [];
  #limit = Infinity;

  constructor(size: number, costs: ColorTable, placed: boolean) {
    this.#size = size;
    this.#costs = costs;
    this.#turnCount = placed ? 1 : 4;
    this.#joints = jointsByPlace(size);
  }

  /** Iterative deepening: a low limit is far quicker, and is enough for all but poor scans. */
  run(roots: readonly Root[]): Candidate[] {
    for (let ceiling = WINDOW + 2; ; ceiling += WINDOW) {
      this.#found = [];
      this.#limit = ceiling;
      for (const root of roots) this.#tryRotations(root);
      if (this.#limit < ceiling) return this.#best();
    }
  }

  /** Tries every rotation of every face but the first, which fixes how the cube is held. */
  #tryRotations({ order, scheme, cost }: Root): void {
    if (cost >= this.#limit) return;
    const pieces = pieceSetOf(scheme);
    const known = this.#knownBounds.get(pieces) ?? new Float32Array(JOINT_KEYS).fill(-1);
    this.#knownBounds.set(pieces, known);
    const turns = [0, 0, 0, 0, 0, 0];
    const jointBound = (joint: Joint): number => {
      const { places, sides } = joint;
      let key = 0;
      for (let at = 0; at < places.length; at++) {
        key = 25 * key + 1 + 4 * order[places[at]] + ((sides[at] - turns[places[at]]) & 3);
      }
      if (known[key] < 0) known[key] = this.#cheapestPieces(joint, pieces, order, turns);
      return known[key];
    };
    const fill = (place: number, bound: number): void => {
      if (bound >= this.#limit) return;
      if (place === 6) {
        this.#keep({ order, turns: [...turns], scheme, bound: bound + orderCost(order, turns) });
        return;
      }
      for (turns[place] = 0; turns[place] < this.#turnCount; turns[place]++) {
        let total = bound;
        for (const joint of this.#joints[place]) {
          if (total < this.#limit) total += jointBound(joint);
        }
        fill(place + 1, total);
      }
    };
    fill(1, pieces.cost + cost);
  }

  #best(): Candidate[] {
    const within = this.#found.filter(({ bound }) => bound <= this.#limit);
    return within.sort((a, b) => a.bound - b.bound).slice(0, MAX_CANDIDATES);
  }

  #keep(candidate: Candidate): void {
    if (candidate.bound >= this.#limit) return;
    this.#limit = Math.min(this.#limit, candidate.bound + WINDOW);
    if (this.#found.push(candidate) < 2 * MAX_CANDIDATES) return;
    this.#found = this.#best();
    this.#limit = this.#found.at(MAX_CANDIDATES - 1)?.bound ?? this.#limit;
  }

  #cheapestPieces(
    { slots }: Joint,
    { corners, edges }: PieceSet,
    order: readonly number[],
    turns: readonly number[],
  ): number {
    let total = 0;
    for (const slot of slots) {
      const samples = slot.map((sticker) => {
        const place = faceOf(this.#size, sticker);
        return sourceOf(this.#size, sticker, order[place], turns[place]);
      });
      let least = Infinity;
      for (const piece of slot.length === 3 ? corners : edges) {
        least = Math.min(least, pieceCost(this.#costs, samples, piece));
      }
      total += least;
    }
    return total;
  }
}

/** The likeliest colours of an odd cube's six centres, in the order of scanning. */
function centreReadings(size: number, costs: ColorTable): { colors: Scheme; cost: number }[] {
  const centres = fixedCentres(size);
  return allSchemes()
    .map((colors) => ({ colors, cost: pieceCost(costs, centres, colors) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_CENTRE_READINGS);
}

export const nearestColors = (costs: ColorTable): number[] =>
  range(costs.length / 6).map((sample) => costs.indexOf(0, 6 * sample) % 6);

/** The likeliest layouts that differ in what they show. Each sample's least cost must be 0. */
export function findLayouts(size: number, costs: ColorTable, placed: boolean): Layout[] {
  const orders = placed ? [range(6)] : permutationsOf([1, 2, 3, 4, 5]).map((rest) => [0, ...rest]);
  const roots =
    size % 2 === 1
      ? centreReadings(size, costs).flatMap(({ colors, cost }) =>
          orders.map((order) => ({ order, scheme: order.map((face) => colors[face]), cost })),
        )
      : allPieceSets().flatMap(({ scheme }) => orders.map((order) => ({ order, scheme, cost: 0 })));
  const candidates = new LayoutSearch(size, costs, placed).run(roots);

  const stickers = range(6 * size * size);
  const nearest = nearestColors(costs);
  const layouts = new Map<string, Layout>();
  for (const { order, turns, scheme } of candidates) {
    const sources = stickers.map((sticker) => {
      const place = faceOf(size, sticker);
      return sourceOf(size, sticker, order[place], turns[place]);
    });
    const look = [...scheme, ...sources.map((sample) => nearest[sample])].join('');
    const cost = pieceSetOf(scheme).cost + orderCost(order, turns);
    if (!layouts.has(look)) layouts.set(look, { sources, scheme, cost });
    if (layouts.size === MAX_LAYOUTS) break;
  }
  return [...layouts.values()];
}
