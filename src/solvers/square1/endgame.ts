/**
 * Phase 2's table: every cube-shaped position that a few slashes solve without losing the shape.
 * A position is two rings (see `ringOf`), however each is turned and whichever is on top.
 */

import type { TaskContext } from '../../core/task.js';
import { CORNERS, SOLVED_SLOTS } from '../../puzzles/square1/layout.js';
import { UNREACHED } from '../../search/distance-table.js';
import { halvesOf, PIECE_BITS, ringOf } from './halves.js';

/** About 274,000 positions. Each further slash would multiply them, and the wait, by nine or so. */
const DEPTH = 5;
const INDEX_BITS = 19;
const CAPACITY = 2 ** INDEX_BITS;
const ENTRIES_PER_CHECKPOINT = 2 ** 15;
const RING_PIECES = 8;
const HALF_RING = 0xffff;

function turnRing(ring: number, pieces: number): number {
  const bits = pieces * PIECE_BITS;
  return (ring << bits) | (ring >>> (32 - bits));
}

/** The one turn of a ring that stands for them all. It starts with a corner. */
function standardRing(ring: number): number {
  const square = ring & CORNERS ? turnRing(ring, 1) : ring;
  return Math.min(square, turnRing(square, 2), turnRing(square, 4), turnRing(square, 6));
}

/** A hash table with linear probing. An odd distance is what marks a flipped equator. */
export class Endgame {
  readonly distances = new Uint8Array(CAPACITY).fill(UNREACHED);
  /** Each entry's two rings, the lesser first. */
  readonly #rings = new Int32Array(2 * CAPACITY);

  static async build(control: TaskContext): Promise<Endgame> {
    const endgame = new Endgame();
    const [a, b, c, d] = halvesOf(SOLVED_SLOTS);
    endgame.#add(ringOf(a, b), ringOf(c, d), 0);
    for (let depth = 0; depth < DEPTH; depth++) {
      for (let start = 0; start < CAPACITY; start += ENTRIES_PER_CHECKPOINT) {
        endgame.#growFrom(start, depth);
        await control.checkpoint();
      }
    }
    return endgame;
  }

  /** The slashes that solve a position, or `UNREACHED`. `flip` is 1 if its equator is flipped. */
  distance(top: number, bottom: number, flip: number): number {
    const one = standardRing(top);
    const other = standardRing(bottom);
    return this.distances[this.#find(Math.min(one, other), Math.max(one, other), flip)];
  }

  /** The entry that holds a position, or the empty one where it belongs. */
  #find(lesser: number, greater: number, flip: number): number {
    const hash = Math.imul(Math.imul(lesser, 0x9e3779b1) + greater, 0x85ebca6b);
    let entry = hash >>> (32 - INDEX_BITS);
    for (; this.distances[entry] !== UNREACHED; entry = (entry + 1) & (CAPACITY - 1)) {
      const isSame = this.#rings[2 * entry] === lesser && this.#rings[2 * entry + 1] === greater;
      if (isSame && (this.distances[entry] & 1) === flip) break;
    }
    return entry;
  }

  #add(top: number, bottom: number, distance: number): void {
    const one = standardRing(top);
    const other = standardRing(bottom);
    const entry = this.#find(Math.min(one, other), Math.max(one, other), distance & 1);
    if (this.distances[entry] !== UNREACHED) return;
    this.distances[entry] = distance;
    this.#rings[2 * entry] = Math.min(one, other);
    this.#rings[2 * entry + 1] = Math.max(one, other);
  }

  #growFrom(start: number, depth: number): void {
    const part = this.distances.subarray(start, start + ENTRIES_PER_CHECKPOINT);
    for (let at = part.indexOf(depth); at >= 0; at = part.indexOf(depth, at + 1)) {
      const entry = start + at;
      this.#addNeighbours(this.#rings[2 * entry], this.#rings[2 * entry + 1], depth + 1);
    }
  }

  /** A slash keeps the cube if both layers start with a corner, or both with an edge. */
  #addNeighbours(topRing: number, bottomRing: number, distance: number): void {
    for (let upper = 0; upper < RING_PIECES / 2; upper++) {
      const top = turnRing(topRing, upper);
      for (let lower = upper % 2; lower < RING_PIECES; lower += 2) {
        const bottom = turnRing(bottomRing, lower);
        this.#add(
          (top & HALF_RING) | (bottom << 16),
          (top >>> 16) | (bottom & ~HALF_RING),
          distance,
        );
      }
    }
  }
}

let built: Endgame | undefined;

export async function loadEndgame(control: TaskContext): Promise<Endgame> {
  return (built ??= await Endgame.build(control));
}
