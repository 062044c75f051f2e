/**
 * Phase 2's distance table: every cube-shaped position that a few slashes solve without losing the
 * shape. A position is two packed layers (see `packLayer`), up to turns of each and to which is on
 * top.
 */

import type { TaskContext } from '../../core/task.js';
import { CORNERS, SOLVED_SLOTS } from '../../puzzles/square1/layout.js';
import { UNREACHED } from '../../search/distance-table.js';
import { halvesOf, packLayer, PIECE_BITS } from './packing.js';

/** About 274,000 positions. Each further slash would multiply them, and the time, by about nine. */
const DEPTH = 5;
const INDEX_BITS = 19;
const CAPACITY = 2 ** INDEX_BITS;
const ENTRIES_PER_CHECKPOINT = 2 ** 15;
const LAYER_PIECES = 8;
const HALF_LAYER = 0xffff;

function turnLayer(layer: number, pieces: number): number {
  const bits = pieces * PIECE_BITS;
  return (layer << bits) | (layer >>> (32 - bits));
}

/** The canonical form of a layer: the least of its turns that start with a corner. */
function canonicalLayer(layer: number): number {
  const square = layer & CORNERS ? turnLayer(layer, 1) : layer;
  return Math.min(square, turnLayer(square, 2), turnLayer(square, 4), turnLayer(square, 6));
}

/** A hash table with linear probing. A distance's parity tells whether the equator is flipped. */
export class Phase2Table {
  readonly distances = new Uint8Array(CAPACITY).fill(UNREACHED);
  /** Each entry's two layers, the lesser first. */
  readonly #layers = new Int32Array(2 * CAPACITY);

  static async build(context: TaskContext): Promise<Phase2Table> {
    const table = new Phase2Table();
    const [a, b, c, d] = halvesOf(SOLVED_SLOTS);
    table.#add(packLayer(a, b), packLayer(c, d), 0);
    for (let depth = 0; depth < DEPTH; depth++) {
      for (let start = 0; start < CAPACITY; start += ENTRIES_PER_CHECKPOINT) {
        table.#expandFrom(start, depth);
        await context.checkpoint();
      }
    }
    return table;
  }

  /** The slashes that solve a position, or `UNREACHED`. `flip` is 1 if its equator is flipped. */
  distance(top: number, bottom: number, flip: number): number {
    const one = canonicalLayer(top);
    const other = canonicalLayer(bottom);
    return this.distances[this.#find(Math.min(one, other), Math.max(one, other), flip)];
  }

  /** The entry that holds a position, or the empty one where it belongs. */
  #find(lesser: number, greater: number, flip: number): number {
    const hash = Math.imul(Math.imul(lesser, 0x9e3779b1) + greater, 0x85ebca6b);
    let entry = hash >>> (32 - INDEX_BITS);
    for (; this.distances[entry] !== UNREACHED; entry = (entry + 1) & (CAPACITY - 1)) {
      const isSame = this.#layers[2 * entry] === lesser && this.#layers[2 * entry + 1] === greater;
      if (isSame && (this.distances[entry] & 1) === flip) break;
    }
    return entry;
  }

  #add(top: number, bottom: number, distance: number): void {
    const one = canonicalLayer(top);
    const other = canonicalLayer(bottom);
    const entry = this.#find(Math.min(one, other), Math.max(one, other), distance & 1);
    if (this.distances[entry] !== UNREACHED) return;
    this.distances[entry] = distance;
    this.#layers[2 * entry] = Math.min(one, other);
    this.#layers[2 * entry + 1] = Math.max(one, other);
  }

  #expandFrom(start: number, depth: number): void {
    const part = this.distances.subarray(start, start + ENTRIES_PER_CHECKPOINT);
    for (let at = part.indexOf(depth); at >= 0; at = part.indexOf(depth, at + 1)) {
      const entry = start + at;
      this.#addNeighbours(this.#layers[2 * entry], this.#layers[2 * entry + 1], depth + 1);
    }
  }

  /** A slash keeps the cube if both layers start with a corner, or both with an edge. */
  #addNeighbours(topLayer: number, bottomLayer: number, distance: number): void {
    for (let upper = 0; upper < LAYER_PIECES / 2; upper++) {
      const top = turnLayer(topLayer, upper);
      for (let lower = upper % 2; lower < LAYER_PIECES; lower += 2) {
        const bottom = turnLayer(bottomLayer, lower);
        this.#add(
          (top & HALF_LAYER) | (bottom << 16),
          (top >>> 16) | (bottom & ~HALF_LAYER),
          distance,
        );
      }
    }
  }
}

let built: Phase2Table | undefined;

export async function loadPhase2Table(context: TaskContext): Promise<Phase2Table> {
  return (built ??= await Phase2Table.build(context));
}
