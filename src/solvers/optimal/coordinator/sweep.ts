/** One depth of the iterative deepening, shared out among workers. */

import type { Cubies } from '../../../puzzles/cube/cubies.js';
import { clamp } from '../../../util/numbers.js';
import type { Member } from './member.js';

const LONGEST_PREFIX = 4;
/** Searches this shallow are over too soon to be worth sharing. */
const UNSPLIT_DEPTH = 12;
const FIRST_LOT_SIZE = 8;
const LOT_MS = 100;
const MOST_GROWTH = 4;
/** A prefix is less than this, which leaves a double room for its promise above it. */
const PREFIX_LIMIT = 2 ** 26;

export function prefixLength(depth: number): number {
  return clamp(depth - UNSPLIT_DEPTH, 0, LONGEST_PREFIX);
}

export class Sweep {
  solution: readonly number[] | undefined;
  /** The time that it has taken in all its workers together. */
  workMs = 0;
  readonly #cubies: Cubies;
  readonly #depth: number;
  readonly #prefixes: Uint32Array;
  readonly #promise: Float32Array;
  readonly #workers: number;
  #handedOut = 0;
  #searched = 0;

  constructor(cubies: Cubies, depth: number, prefixes: Uint32Array, workers: number) {
    this.#cubies = cubies;
    this.#depth = depth;
    this.#prefixes = prefixes;
    this.#promise = new Float32Array(prefixes.length);
    this.#workers = workers;
  }

  get fraction(): number {
    return this.#searched / this.#prefixes.length;
  }

  get isOver(): boolean {
    return this.solution !== undefined || this.#searched === this.#prefixes.length;
  }

  /** Keeps a worker busy until nothing is left to hand out. */
  async work(member: Member, signal: AbortSignal, onLot: () => void): Promise<void> {
    let size = FIRST_LOT_SIZE;
    while (!this.solution && this.#handedOut < this.#prefixes.length) {
      const start = this.#handedOut;
      // Lots shrink towards the end, so that the workers finish together.
      const share = (this.#prefixes.length - start) / this.#workers;
      this.#handedOut += Math.ceil(Math.min(size, share));
      const prefixes = this.#prefixes.slice(start, this.#handedOut);
      const began = performance.now();
      const result = await member.search(
        { cubies: this.#cubies, depth: this.#depth, prefixes },
        signal,
      );
      const tookMs = performance.now() - began;
      size = prefixes.length * Math.min(LOT_MS / tookMs, MOST_GROWTH);
      this.workMs += tookMs;
      this.#promise.set(result.promise, start);
      this.#searched += prefixes.length;
      this.solution ??= result.solution;
      onLot();
    }
  }

  /** The prefixes for the next depth, most promising first. Sorting bare numbers is quickest. */
  ranked(): Uint32Array {
    const keys = new Float64Array(this.#prefixes).map(
      (prefix, at) => Math.floor(Math.min(this.#promise[at], PREFIX_LIMIT)) * PREFIX_LIMIT + prefix,
    );
    return new Uint32Array(
      keys
        .sort()
        .reverse()
        .map((key) => key % PREFIX_LIMIT),
    );
  }
}
