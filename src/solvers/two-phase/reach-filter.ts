import type { Control } from '../../core/job.js';
import { sum } from '../../core/numbers.js';

/** One phase's states, as the builder of a filter sees them. */
export interface Space {
  readonly goal: readonly number[];
  readonly turns: readonly number[];
  after(state: readonly number[], turn: number): number[];
  /** Every 32-bit key by which a search may ask about this state or a symmetric one. */
  keysOf(state: readonly number[]): number[];
}

/** For each distance from 0, the base-2 logarithm of the number of 32-bit words that it gets. */
export type FilterSizes = readonly number[];

export function filterBytes(sizes: FilterSizes): number {
  return Int32Array.BYTES_PER_ELEMENT * sum(sizes.map((bits) => 2 ** bits));
}

const WORD_MIXER = 0x9e3779b1 | 0;
const BIT_MIXER = 0x85ebca6b | 0;
const STATES_PER_CHECKPOINT = 1024;

/** The three bits that stand for a key. JavaScript takes shift counts modulo 32. */
function bitsOf(key: number): number {
  const hash = Math.imul(key ^ (key >>> 15), BIT_MIXER);
  return (1 << (hash >>> 27)) | (1 << (hash >>> 22)) | (1 << (hash >>> 17));
}

/**
 * Which states lie within a few turns of a goal: a Bloom filter for each distance, one after
 * another, in which a key sets three bits of one word. It may let a distant state through, which
 * wastes a little time, but never turns a near one away.
 */
export class ReachFilter {
  /** The greatest distance that it knows about. */
  readonly reach: number;
  readonly #words: Int32Array;
  readonly #starts: Int32Array;
  readonly #shifts: Int32Array;

  constructor(sizes: FilterSizes, bytes: Uint8Array) {
    const lengths = sizes.map((bits) => 2 ** bits);
    this.reach = sizes.length - 1;
    this.#words = new Int32Array(bytes.buffer, bytes.byteOffset, sum(lengths));
    this.#starts = Int32Array.from(sizes, (_, distance) => sum(lengths.slice(0, distance)));
    this.#shifts = Int32Array.from(sizes, (bits) => 32 - bits);
  }

  /** False only if the state is certainly more than `distance` turns from the goal. */
  admits(key: number, distance: number): boolean {
    return (bitsOf(key) & ~this.#words[this.#wordOf(key, distance)]) === 0;
  }

  /** Fills an empty filter by breadth-first search from the goal. */
  async fill(space: Space, control: Control): Promise<void> {
    const width = space.goal.length;
    const seen = new Set<number>();
    /** States one after another, flat to keep them small. */
    let found: number[] = [];
    const visit = (state: readonly number[], distance: number): void => {
      const keys = space.keysOf(state);
      // The outermost states are most of all, and lead nowhere: adding one twice does no harm.
      if (distance < this.reach) {
        if (seen.has(keys[0])) return;
        for (const key of keys) seen.add(key);
        found.push(...state);
      }
      for (const key of keys) this.#add(key, distance);
    };
    visit(space.goal, 0);
    for (let distance = 1; distance <= this.reach; distance++) {
      const frontier = found;
      found = [];
      for (let at = 0; at < frontier.length; at += width) {
        const state = frontier.slice(at, at + width);
        for (const turn of space.turns) visit(space.after(state, turn), distance);
        if (at % (width * STATES_PER_CHECKPOINT) === 0) await control.checkpoint();
      }
    }
  }

  #add(key: number, distance: number): void {
    for (let within = distance; within <= this.reach; within++) {
      this.#words[this.#wordOf(key, within)] |= bitsOf(key);
    }
  }

  #wordOf(key: number, distance: number): number {
    return this.#starts[distance] + (Math.imul(key, WORD_MIXER) >>> this.#shifts[distance]);
  }
}
