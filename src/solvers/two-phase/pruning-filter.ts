/** Bloom filters that take the place of a pruning table, in a small part of its size. */

import { sum } from '../../util/numbers.js';
import { firstTurnIn, TURN_COUNT } from '../shared/face-turns.js';
import type { PhaseCoordinates, State } from './coordinates.js';

/** For each distance from 0, the base-2 logarithm of the number of 32-bit words that it gets. */
export type FilterSizes = readonly number[];

export function filterBytes(sizes: FilterSizes): number {
  return Int32Array.BYTES_PER_ELEMENT * sum(sizes.map((bits) => 2 ** bits));
}

const WORD_HASH = 0x9e3779b1 | 0;
const BIT_HASH = 0x85ebca6b | 0;

function wordOf(key: number, start: number, shift: number): number {
  return (start + (Math.imul(key, WORD_HASH) >>> shift)) | 0;
}

/** The three bits that stand for a key. JavaScript takes shift counts modulo 32. */
function bitsOf(key: number): number {
  const hash = Math.imul(key ^ (key >>> 15), BIT_HASH);
  return (1 << (hash >>> 27)) | (1 << (hash >>> 22)) | (1 << (hash >>> 17));
}

/**
 * Which states lie within a few turns of a goal: a Bloom filter for each distance, one after
 * another, in which a key sets three bits of one word. A false positive wastes a little time, and
 * there are no false negatives, so no solution is pruned.
 */
export class PruningFilter<Coordinates extends PhaseCoordinates> {
  readonly coordinates: Coordinates;
  /** The greatest distance that has a filter. */
  readonly #maxDistance: number;
  readonly #words: Int32Array;
  /** For each distance: its first word, and the shift that makes a hash an offset from there. */
  readonly #starts: Int32Array;
  readonly #shifts: Int32Array;
  readonly #keys = new Int32Array(TURN_COUNT);

  constructor(coordinates: Coordinates, sizes: FilterSizes, bytes: Uint8Array) {
    const lengths = sizes.map((bits) => 2 ** bits);
    this.coordinates = coordinates;
    this.#maxDistance = sizes.length - 1;
    this.#words = new Int32Array(bytes.buffer, bytes.byteOffset, sum(lengths));
    this.#starts = Int32Array.from(sizes, (_, distance) => sum(lengths.slice(0, distance)));
    this.#shifts = Int32Array.from(sizes, (bits) => 32 - bits);
  }

  /** False only if the state is more than `distance` turns from the goal. */
  mayBeWithin(state: State, distance: number): boolean {
    if (distance > this.#maxDistance) return true;
    const key = this.coordinates.keyOf(state);
    const word = this.#words[wordOf(key, this.#starts[distance], this.#shifts[distance])];
    return (bitsOf(key) & ~word) === 0;
  }

  /**
   * The turns of a set that lead to a state that `mayBeWithin` accepts. This is the solver's hot
   * loop. It never branches on what it reads, so its cache misses overlap.
   */
  pruneTurns(state: State, turns: number, distance: number): number {
    if (distance > this.#maxDistance) return turns;
    const words = this.#words;
    const keys = this.#keys;
    const start = this.#starts[distance];
    const shift = this.#shifts[distance];
    this.coordinates.keysAfter(state, turns, keys);
    let kept = 0;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      const key = keys[turn];
      const missing = bitsOf(key) & ~words[wordOf(key, start, shift)];
      // Only 0 has 32 leading zeros.
      kept |= (Math.clz32(missing) >> 5) << turn;
    }
    return kept;
  }

  /** Records that the state with this key is within `distance` turns, and so within more. */
  add(key: number, distance: number): void {
    const bits = bitsOf(key);
    for (let within = distance; within <= this.#maxDistance; within++) {
      this.#words[wordOf(key, this.#starts[within], this.#shifts[within])] |= bits;
    }
  }
}
