/** One pass of IDA*: every path of one length from one start. It can pause, so it keeps a stack. */

import { UNREACHED } from '../distance-table.js';
import { stateOf, type Part } from './part.js';
import type { PairTable } from './pruning-tables.js';
import type { Permutation, TurnSet } from './turn-set.js';

export const MAX_DEPTH = 60;
const NODES_PER_PAUSE = 100_000;

/** The value of each part. */
export type State = readonly number[];

export class DepthFirstSearch {
  nodes = 0;
  /** Whether some path was dropped for being too long, so that a longer pass may find more. */
  wasCutOff = false;
  readonly #turnSet: TurnSet;
  readonly #parts: readonly Part[];
  readonly #moveTables: readonly Int32Array[];
  readonly #distances: readonly Uint8Array[];
  /** Three numbers for each table: its two parts, and the size of the second. */
  readonly #layout: Int32Array;
  /** The state at each depth, one after another. */
  readonly #states: Int32Array;
  readonly #path = new Uint8Array(MAX_DEPTH);
  /** At each depth, how many turns have been tried. */
  readonly #tried = new Uint8Array(MAX_DEPTH);
  #depth = -1;
  #length = 0;

  constructor(turnSet: TurnSet, tables: readonly PairTable[]) {
    const parts = [...new Set(tables.flatMap(({ first, second }) => [first, second]))];
    this.#turnSet = turnSet;
    this.#parts = parts;
    this.#moveTables = parts.map(({ moves }) => moves);
    this.#distances = tables.map(({ distances }) => distances);
    this.#layout = Int32Array.from(
      tables.flatMap(({ first, second }) => [
        parts.indexOf(first),
        parts.indexOf(second),
        second.states.size,
      ]),
    );
    this.#states = new Int32Array((MAX_DEPTH + 1) * parts.length);
  }

  /** `undefined` if the tables show that no turns take this position to the goal. */
  stateOf(position: Permutation): State | undefined {
    const state = this.#parts.map((part) => stateOf(part, position) ?? -1);
    return state.includes(-1) || this.#boundOf(state) === UNREACHED ? undefined : state;
  }

  /** The paths of this length that first reach the goal at their end. `undefined` is a pause. */
  *paths(state: State, length: number): Generator<number[] | undefined> {
    const bound = this.#boundOf(state);
    this.wasCutOff ||= bound > length;
    if (bound === 0 && length === 0) yield [];
    if (bound === 0 || bound > length) return;
    this.#length = length;
    this.#depth = 0;
    this.#tried[0] = 0;
    while (this.#depth >= 0) {
      yield this.#advance() ? Array.from(this.#path.subarray(0, length)) : undefined;
    }
  }

  #boundOf(state: State): number {
    this.#states.set(state);
    return this.#boundAt(0, UNREACHED);
  }

  /** The greatest distance of the state at this offset, or the first that reaches `enough`. */
  #boundAt(offset: number, enough: number): number {
    const states = this.#states;
    const layout = this.#layout;
    const tables = this.#distances;
    let bound = 0;
    for (let table = 0, at = 0; table < tables.length; table++, at += 3) {
      const index = states[offset + layout[at]] * layout[at + 2] + states[offset + layout[at + 1]];
      const distance = tables[table][index];
      if (distance >= enough) return distance;
      if (distance > bound) bound = distance;
    }
    return bound;
  }

  /** Searches on until a path is found, which it says, or it is time to pause, or none is left. */
  #advance(): boolean {
    const { successors, turns } = this.#turnSet;
    const turnCount = turns.length;
    const moveTables = this.#moveTables;
    const partCount = moveTables.length;
    const states = this.#states;
    const path = this.#path;
    const tried = this.#tried;
    let depth = this.#depth;
    let nodes = 0;
    let isFound = false;
    while (depth >= 0 && !isFound && nodes < NODES_PER_PAUSE) {
      const choices = successors[depth === 0 ? turnCount : path[depth - 1]];
      if (tried[depth] === choices.length) {
        depth--;
        continue;
      }
      const turn = (path[depth] = choices[tried[depth]++]);
      const from = depth * partCount;
      const to = from + partCount;
      let changes = 0;
      for (let part = 0; part < partCount; part++) {
        const before = states[from + part];
        changes |= before ^ (states[to + part] = moveTables[part][before * turnCount + turn]);
      }
      nodes++;
      // A turn that moves none of the goal's pieces would only pad a shorter answer.
      if (changes === 0) continue;
      const left = this.#length - depth;
      const bound = this.#boundAt(to, left);
      if (bound >= left) this.wasCutOff = true;
      else if (bound > 0) tried[++depth] = 0;
      else isFound = left === 1;
    }
    this.#depth = depth;
    this.nodes += nodes;
    return isFound;
  }
}
