/**
 * The states that a beam has kept, and every way in which it has reached each. A state is expanded
 * once, but two paths to it differ in the pieces that the step ignores. So the graph yields far
 * more solutions than the beam found, and the next step has that many more to choose from.
 */

import { freeBuffer } from '../../../util/free-buffer.js';

/** Stands for the move of an arrival that is a start. */
export const NO_MOVE = 255;
const NONE = -1;
const FIRST_CAPACITY = 2 ** 12;

/** A node is a row of these fields, and then its parts. */
const [LENGTH, LAST_ARRIVAL, HEADER] = [0, 1, 2];
/** An arrival is a row of these. */
const [SOURCE, MOVE, EARLIER_ARRIVAL, ARRIVAL_FIELDS] = [0, 1, 2, 3];

/** The same rows with room for more, in the same buffer if that is large enough. */
function resized(array: Int32Array, length: number): Int32Array {
  const { buffer, BYTES_PER_ELEMENT } = array;
  if (length * BYTES_PER_ELEMENT <= buffer.byteLength) return new Int32Array(buffer, 0, length);
  const larger = new Int32Array(length);
  larger.set(array);
  freeBuffer(array);
  return larger;
}

const doubled = (array: Int32Array): Int32Array => resized(array, 2 * array.length);

/** The last graph's buffers. Allocating tens of megabytes for each step would fragment the heap. */
const spareArrays: Int32Array[] = [];

const takeArray = (length: number): Int32Array =>
  resized(spareArrays.shift() ?? new Int32Array(), length);

/** What `forEachPath` needs to know of the search. */
export interface PathRules {
  lengthOfStart(start: number): number;
  mayFollow(previous: number, move: number): boolean;
}

export class SearchGraph {
  nodeCount = 0;
  readonly #partCount: number;
  readonly #stride: number;
  #nodes: Int32Array;
  #arrivals: Int32Array;
  #arrivalsEnd = 0;
  /** An open-addressed hash table of nodes, at most half full. */
  #buckets: Int32Array;

  /** Room for `expectedNodes` costs no memory until it is used, whereas growing needs two copies. */
  constructor(partCount: number, expectedNodes: number) {
    this.#partCount = partCount;
    this.#stride = HEADER + partCount;
    this.#nodes = takeArray(expectedNodes * this.#stride);
    this.#arrivals = takeArray(FIRST_CAPACITY * ARRIVAL_FIELDS);
    this.#buckets = takeArray(2 * FIRST_CAPACITY).fill(NONE);
  }

  partOf(node: number, part: number): number {
    return this.#nodes[node * this.#stride + HEADER + part];
  }

  /**
   * Records that the state at `row` was reached in `length` moves in all: by `move` from the node
   * `source`, or with `NO_MOVE` as the start of that number. Returns its node if it is new.
   */
  arrive(states: Int32Array, row: number, length: number, source: number, move: number): number {
    if (2 * this.nodeCount === this.#buckets.length) this.#rehash();
    const bucket = this.#bucketOf(states, row);
    const isNew = this.#buckets[bucket] === NONE;
    if (isNew) this.#buckets[bucket] = this.#addNode(states, row, length);
    const head = this.#buckets[bucket] * this.#stride + LAST_ARRIVAL;

    if (this.#arrivalsEnd === this.#arrivals.length) this.#arrivals = doubled(this.#arrivals);
    const arrival = this.#arrivalsEnd;
    this.#arrivalsEnd += ARRIVAL_FIELDS;
    this.#arrivals[arrival + SOURCE] = source;
    this.#arrivals[arrival + MOVE] = move;
    this.#arrivals[arrival + EARLIER_ARRIVAL] = this.#nodes[head];
    this.#nodes[head] = arrival;
    return isNew ? this.#buckets[bucket] : NONE;
  }

  /** Visits each path to a node that makes `length` moves in all, until `visit` returns true. */
  forEachPath(
    goal: number,
    length: number,
    rules: PathRules,
    visit: (start: number, moves: readonly number[]) => boolean,
  ): boolean {
    const [nodes, arrivals, stride] = [this.#nodes, this.#arrivals, this.#stride];
    const backwards: number[] = [];
    function walkBack(node: number, left: number): boolean {
      const next = backwards.at(-1);
      let arrival = nodes[node * stride + LAST_ARRIVAL];
      for (; arrival !== NONE; arrival = arrivals[arrival + EARLIER_ARRIVAL]) {
        const source = arrivals[arrival + SOURCE];
        const move = arrivals[arrival + MOVE];
        if (move === NO_MOVE) {
          if (rules.lengthOfStart(source) !== left) continue;
          if (visit(source, [...backwards].reverse())) return true;
        } else if (nodes[source * stride + LENGTH] < left) {
          if (next !== undefined && !rules.mayFollow(move, next)) continue;
          backwards.push(move);
          if (walkBack(source, left - 1)) return true;
          backwards.pop();
        }
      }
      return false;
    }
    return walkBack(goal, length);
  }

  /** Leaves its memory to the next graph. It cannot be used afterwards. */
  release(): void {
    const arrays = [this.#nodes, this.#arrivals, this.#buckets];
    spareArrays.push(...arrays.map((array) => array.subarray(0, 0)));
  }

  #addNode(states: Int32Array, row: number, length: number): number {
    const start = this.nodeCount * this.#stride;
    if (start === this.#nodes.length) this.#nodes = doubled(this.#nodes);
    const nodes = this.#nodes;
    nodes[start + LENGTH] = length;
    nodes[start + LAST_ARRIVAL] = NONE;
    for (let part = 0; part < this.#partCount; part++) {
      nodes[start + HEADER + part] = states[row + part];
    }
    return this.nodeCount++;
  }

  /** The bucket that holds this state, or the empty one where it belongs. */
  #bucketOf(states: Int32Array, row: number): number {
    const partCount = this.#partCount;
    const buckets = this.#buckets;
    const nodes = this.#nodes;
    let hash = 0;
    for (let part = 0; part < partCount; part++) {
      hash = Math.imul(hash ^ states[row + part], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; ; hash++) {
      const bucket = hash & (buckets.length - 1);
      if (buckets[bucket] === NONE) return bucket;
      const start = buckets[bucket] * this.#stride + HEADER;
      let part = 0;
      while (part < partCount && nodes[start + part] === states[row + part]) part++;
      if (part === partCount) return bucket;
    }
  }

  #rehash(): void {
    this.#buckets = doubled(this.#buckets).fill(NONE);
    for (let node = 0; node < this.nodeCount; node++) {
      this.#buckets[this.#bucketOf(this.#nodes, node * this.#stride + HEADER)] = node;
    }
  }
}
