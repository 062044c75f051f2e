/**
 * Score tables. A distance says too little to a beam, since most states share two or three values.
 * A score is instead −log of the chance that a random walk reaches the goal, if the walk may give
 * up at every move. So of two states at one distance, the one with more ways home scores better.
 */

import type { Pausable } from '../../shared/pausable.js';
import type { IndexedPart } from './parts.js';

/** The chance that the walk goes on after a move. */
const PERSISTENCE = 0.7;
/** Each point stands for a chance four times smaller. Finer scores guide a beam no better. */
const BITS_PER_POINT = 2;
const BARELY_REACHED = 2 ** -100;
const BITS_OF_ONE = 127 * 2 ** 23;
const BATCH = 1024;

export interface Graph {
  readonly part: IndexedPart;
  readonly goals: readonly number[];
}

/** Solves for the chances by Gauss–Seidel: each state takes the mean of its neighbours'. */
class RandomWalk {
  /** 0 until a state is reached. */
  readonly chances: Float32Array;
  readonly #part: IndexedPart;
  readonly #values = new Int32Array(BATCH);
  readonly #neighbours: Int32Array;
  /** The states in the order in which they were reached, which is by distance. */
  readonly #queue: Int32Array;
  reached = 0;

  constructor({ part, goals }: Graph) {
    this.#part = part;
    this.chances = new Float32Array(part.size);
    this.#neighbours = new Int32Array(BATCH * part.moveCount);
    this.#queue = new Int32Array(part.size);
    for (const goal of new Set(
      part.indicesOf(Int32Array.from(goals), goals.length, new Int32Array(goals.length)),
    )) {
      this.chances[goal] = 1;
      this.#queue[this.reached++] = goal;
    }
  }

  queued(first: number): Int32Array {
    return this.#queue.subarray(first, Math.min(first + BATCH, this.reached));
  }

  relax(states: Int32Array): void {
    const { chances } = this;
    const part = this.#part;
    const queue = this.#queue;
    const { moveCount } = part;
    for (let at = 0; at < states.length; at++) this.#values[at] = part.valueAt(states[at]);
    part.expand(this.#values, states.length, this.#neighbours);
    const neighbours = part.indicesOf(
      this.#neighbours,
      states.length * moveCount,
      this.#neighbours,
    );
    for (let index = 0, at = 0; index < states.length; index++) {
      let total = 0;
      for (const end = at + moveCount; at < end; at++) {
        const chance = chances[neighbours[at]];
        total += chance;
        if (chance > 0) continue;
        chances[neighbours[at]] = BARELY_REACHED;
        queue[this.reached++] = neighbours[at];
      }
      if (chances[states[index]] < 1) {
        chances[states[index]] = Math.max((PERSISTENCE * total) / moveCount, BARELY_REACHED);
      }
    }
  }
}

/**
 * Fills a table, and reports the fraction done. Two sweeps are enough, since the first goes outward
 * from the goal. IEEE 754 fixes all the arithmetic, so every machine gets the same bytes.
 */
export function* fillScores(
  table: Uint8Array,
  graph: Graph,
  report?: (fraction: number) => void,
): Pausable<Uint8Array> {
  const { size } = graph.part;
  const walk = new RandomWalk(graph);
  for (let done = 0; done < walk.reached;) {
    const states = walk.queued(done);
    walk.relax(states);
    done += states.length;
    yield report?.(done / size / 2);
  }
  const states = new Int32Array(BATCH);
  for (let done = 0; done < size; done += BATCH) {
    walk.relax(states.subarray(0, size - done).map((_, at) => done + at));
    yield report?.((size + done) / size / 2);
  }
  // A float's bits, read as an integer, are its logarithm to within a tenth of a bit.
  const logarithms = new Int32Array(walk.chances.buffer);
  const point = BITS_PER_POINT * 2 ** 23;
  for (let state = 0; state < size; state++) {
    table[state] = Math.ceil((BITS_OF_ONE - logarithms[state]) / point);
  }
  return table;
}

export function scoresOf(graph: Graph): Pausable<Uint8Array> {
  return fillScores(new Uint8Array(graph.part.size), graph);
}
