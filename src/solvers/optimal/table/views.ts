/** A view is a position, or its inverse, as the search holds it: a byte for each piece. */

import { SOLVED_CUBIES, type Cubies } from '../../../puzzles/cube/cubies.js';
import { mod } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import { CORNERS, EDGES, TETRAD_BIT, TWIST_BIT, VIEW_BYTES } from '../assembly/layout.js';
import { PREMOVES, symmetries, TURNS, type Transform } from './transforms.js';

export const EDGE_COUNT = 12;
export const CORNER_COUNT = 8;

/** Whether each corner is in the second tetrad. */
export const TETRADS: readonly number[] = [0, 1, 0, 1, 1, 0, 1, 0];

export function edgeByte(edge: number, flip: number): number {
  return edge | (flip << TWIST_BIT);
}

export function cornerByte(corner: number, twist: number): number {
  return corner | (TETRADS[corner] << TETRAD_BIT) | (twist << TWIST_BIT);
}

export function newView(): Uint8Array {
  return new Uint8Array(VIEW_BYTES);
}

export function viewOf({ corners, twists, edges, flips }: Cubies): Uint8Array {
  const view = newView();
  edges.forEach((edge, slot) => (view[EDGES + slot] = edgeByte(edge, flips[slot])));
  corners.forEach((corner, slot) => (view[CORNERS + slot] = cornerByte(corner, twists[slot])));
  return view;
}

export const SOLVED_VIEW = viewOf(SOLVED_CUBIES);

export function samePieces(first: Uint8Array, second: Uint8Array): boolean {
  const isPiece = (at: number): boolean => at < EDGES + EDGE_COUNT || at >= CORNERS;
  return first.every((byte, at) => byte === second[at] || !isPiece(at));
}

const BYTE_VALUES = 64;

/** A transform, tabulated for views. The target must not be the source. */
export class ViewMap {
  readonly #sources = newView();
  /** For each target slot, the byte that results from each possible source byte. */
  readonly #results = new Uint8Array(VIEW_BYTES * BYTE_VALUES);

  constructor({ before, after, mirrors }: Transform) {
    after.edges.forEach((source, slot) => {
      this.#sources[EDGES + slot] = EDGES + source;
      for (let edge = 0; edge < EDGE_COUNT; edge++) {
        for (let flip = 0; flip < 2; flip++) {
          const result = edgeByte(
            before.edges[edge],
            before.flips[edge] ^ flip ^ after.flips[slot],
          );
          this.#results[(EDGES + slot) * BYTE_VALUES + edgeByte(edge, flip)] = result;
        }
      }
    });
    after.corners.forEach((source, slot) => {
      this.#sources[CORNERS + slot] = CORNERS + source;
      for (let corner = 0; corner < CORNER_COUNT; corner++) {
        for (let twist = 0; twist < 3; twist++) {
          const total = before.twists[corner] + (mirrors ? -twist : twist) + after.twists[slot];
          const result = cornerByte(before.corners[corner], mod(total, 3));
          this.#results[(CORNERS + slot) * BYTE_VALUES + cornerByte(corner, twist)] = result;
        }
      }
    });
  }

  apply(source: Uint8Array, target: Uint8Array): Uint8Array {
    return this.applyToCorners(source, this.applyToEdges(source, target));
  }

  applyToEdges(source: Uint8Array, target: Uint8Array): Uint8Array {
    return this.#fill(source, target, EDGES, EDGES + EDGE_COUNT);
  }

  applyToCorners(source: Uint8Array, target: Uint8Array): Uint8Array {
    return this.#fill(source, target, CORNERS, CORNERS + CORNER_COUNT);
  }

  #fill(source: Uint8Array, target: Uint8Array, start: number, end: number): Uint8Array {
    const sources = this.#sources;
    const results = this.#results;
    for (let at = start; at < end; at++) {
      target[at] = results[at * BYTE_VALUES + source[sources[at]]];
    }
    return target;
  }
}

const tabulate = (transforms: readonly Transform[]): readonly ViewMap[] =>
  transforms.map((transform) => new ViewMap(transform));

export const turnMaps = once(() => tabulate(TURNS));
export const premoveMaps = once(() => tabulate(PREMOVES));
export const symmetryMaps = once(() => tabulate(symmetries()));
