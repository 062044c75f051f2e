/** One depth of the iterative deepening, split among workers as batches of prefixes. */

import type { Cubies } from '../../../puzzles/cube/cubies.js';
import { clamp, sum } from '../../../util/numbers.js';
import type { SearchWorker } from './search-worker.js';

const MAX_PREFIX_LENGTH = 4;
/** A search this shallow ends too soon to be worth splitting. */
const MAX_UNSPLIT_DEPTH = 12;
const FIRST_BATCH_SIZE = 8;
const TARGET_BATCH_MS = 100;
const MAX_BATCH_GROWTH = 4;
/** Every prefix is less than this, so a priority and a prefix fit together in one double. */
const PREFIX_LIMIT = 2 ** 26;
/** Most positions have a solution this long, so a search is likely to end before it is exhaustive. */
const SPECULATIVE_DEPTH = 18;
/** The rough cost of a speculative pass, as a fraction of the whole depth's. */
const SPECULATIVE_COST = 0.07;
/**
 * For each speculative pass, how many of a prefix's turns it makes on the inverse. Each judges a
 * solution by a different stretch of its turns, and so finds others.
 */
const INVERSE_TURNS = [0, MAX_PREFIX_LENGTH, MAX_PREFIX_LENGTH / 2];

/** One run through all the prefixes. */
interface Pass {
  readonly isSpeculative: boolean;
  readonly inverseTurns: number;
  assigned: number;
  searched: number;
}

const newPass = (isSpeculative: boolean, inverseTurns = 0): Pass => ({
  isSpeculative,
  inverseTurns,
  assigned: 0,
  searched: 0,
});

export function prefixLength(depth: number): number {
  return clamp(depth - MAX_UNSPLIT_DEPTH, 0, MAX_PREFIX_LENGTH);
}

export class DepthSearch {
  solution: readonly number[] | undefined;
  /** The time spent so far, summed over all workers. */
  workMs = 0;
  readonly #cubies: Cubies;
  readonly #depth: number;
  readonly #prefixes: Uint32Array;
  readonly #priority: Float32Array;
  readonly #workerCount: number;
  readonly #speculative: readonly Pass[];
  readonly #exhaustive = newPass(false);

  constructor(cubies: Cubies, depth: number, prefixes: Uint32Array, workerCount: number) {
    this.#cubies = cubies;
    this.#depth = depth;
    this.#prefixes = prefixes;
    this.#priority = new Float32Array(prefixes.length);
    this.#workerCount = workerCount;
    this.#speculative =
      depth >= SPECULATIVE_DEPTH ? INVERSE_TURNS.map((count) => newPass(true, count)) : [];
  }

  get fraction(): number {
    const { searched } = this.#exhaustive;
    const gain = sum(this.#speculative.map((pass) => pass.searched - searched));
    return (searched + SPECULATIVE_COST * gain) / this.#prefixes.length;
  }

  get isFinished(): boolean {
    return this.solution !== undefined || this.#exhaustive.searched === this.#prefixes.length;
  }

  async runOn(worker: SearchWorker, signal: AbortSignal, onBatch: () => void): Promise<void> {
    for (const pass of [...this.#speculative, this.#exhaustive]) {
      await this.#runPass(pass, worker, signal, onBatch);
    }
  }

  /** Gives a worker batches, sized to take about `TARGET_BATCH_MS`, until none is left. */
  async #runPass(
    pass: Pass,
    worker: SearchWorker,
    signal: AbortSignal,
    onBatch: () => void,
  ): Promise<void> {
    const { isSpeculative, inverseTurns } = pass;
    let size = FIRST_BATCH_SIZE;
    while (!this.solution && pass.assigned < this.#prefixes.length) {
      const start = pass.assigned;
      // Batches shrink towards the end, so that the workers finish together.
      const perWorker = (this.#prefixes.length - start) / this.#workerCount;
      pass.assigned += Math.ceil(Math.min(size, perWorker));
      const prefixes = this.#prefixes.slice(start, pass.assigned);
      const startedAt = performance.now();
      const result = await worker.search(
        { cubies: this.#cubies, depth: this.#depth, prefixes, isSpeculative, inverseTurns },
        signal,
      );
      const elapsedMs = performance.now() - startedAt;
      size = prefixes.length * Math.min(TARGET_BATCH_MS / elapsedMs, MAX_BATCH_GROWTH);
      this.workMs += elapsedMs;
      if (!isSpeculative) this.#priority.set(result.priority, start);
      pass.searched += prefixes.length;
      this.solution ??= result.solution;
      onBatch();
    }
  }

  /**
   * The prefixes in the order for the next depth, highest priority first. Each is packed with its
   * priority into one number, since a typed array sorts fastest without a comparator.
   */
  prefixesByPriority(): Uint32Array {
    const keys = new Float64Array(this.#prefixes).map(
      (prefix, at) =>
        Math.floor(Math.min(this.#priority[at], PREFIX_LIMIT)) * PREFIX_LIMIT + prefix,
    );
    return new Uint32Array(
      keys
        .sort()
        .reverse()
        .map((key) => key % PREFIX_LIMIT),
    );
  }
}
