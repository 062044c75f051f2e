/** Fills a pruning filter by breadth-first search from the goal, one distance at a time. */

import type { TaskContext } from '../../core/task.js';
import { faceOf, firstTurnIn, NO_TURN } from '../shared/face-turns.js';
import type { PhaseCoordinates, State } from './coordinates.js';
import type { FilterSizes, PruningFilter } from './pruning-filter.js';
import { SYMMETRY_COUNT } from './symmetry.js';

const STATES_PER_CHECKPOINT = 2048;
const NO_KEY = -1;
const SLOT_HASH = 0x9e3779b1 | 0;
const TURNS_OF_FACE = 0b111;

/** A hash set of keys, with open addressing. A `Set` takes several times as long. */
class KeySet {
  readonly #slots: Int32Array;
  readonly #shift: number;

  constructor(bits: number) {
    this.#slots = new Int32Array(2 ** bits).fill(NO_KEY);
    this.#shift = 32 - bits;
  }

  /** Returns whether the key is new. */
  add(key: number): boolean {
    const slots = this.#slots;
    let at = Math.imul(key, SLOT_HASH) >>> this.#shift;
    for (; slots[at] !== NO_KEY; at = (at + 1) & (slots.length - 1)) {
      if (slots[at] === key) return false;
    }
    slots[at] = key;
    return true;
  }
}

export class FilterBuilder {
  readonly #filter: PruningFilter<PhaseCoordinates>;
  readonly #maxDistance: number;
  /** The states short of the greatest distance. Those at it are too many, and are not expanded. */
  readonly #seen: KeySet;
  /** The same states in the order found, each followed by the turn that led to it. */
  readonly #queue: Uint16Array;
  readonly #state: State;
  readonly #neighbour: State;
  readonly #keys = new Int32Array(SYMMETRY_COUNT);
  #head = 0;
  #tail = 0;
  #distance = 0;

  constructor(filter: PruningFilter<PhaseCoordinates>, sizes: FilterSizes) {
    const { goal } = filter.coordinates;
    this.#filter = filter;
    this.#maxDistance = sizes.length - 1;
    // A filter has a word for every two or three of its keys.
    const bits = sizes[this.#maxDistance - 1] + 2;
    this.#seen = new KeySet(bits);
    this.#queue = new Uint16Array(2 ** bits * (goal.length + 1));
    this.#state = goal.slice();
    this.#neighbour = goal.slice();
    this.#visitNeighbour(NO_TURN);
  }

  /** Completes the filters up to this distance. */
  async fillTo(distance: number, context: TaskContext): Promise<void> {
    const step = STATES_PER_CHECKPOINT * (this.#state.length + 1);
    while (this.#distance < Math.min(distance, this.#maxDistance)) {
      this.#distance++;
      for (const end = this.#tail; this.#head < end;) {
        this.#expandUpTo(Math.min(this.#head + step, end));
        await context.checkpoint();
      }
    }
  }

  #expandUpTo(end: number): void {
    const { coordinates } = this.#filter;
    const [queue, state] = [this.#queue, this.#state];
    while (this.#head < end) {
      for (let part = 0; part < state.length; part++) state[part] = queue[this.#head++];
      // Turning the same face again leads to a neighbour of the state before.
      const turns = coordinates.turns & ~(TURNS_OF_FACE << (3 * faceOf(queue[this.#head++])));
      for (let rest = turns; rest !== 0; rest &= rest - 1) {
        const turn = firstTurnIn(rest);
        coordinates.play(state, turn, this.#neighbour);
        this.#visitNeighbour(turn);
      }
    }
  }

  #visitNeighbour(turn: number): void {
    const keys = this.#keys;
    const state = this.#neighbour;
    const count = this.#filter.coordinates.keysOf(state, keys);
    if (this.#distance < this.#maxDistance) {
      let least = keys[0];
      for (let at = 1; at < count; at++) least = Math.min(least, keys[at]);
      if (!this.#seen.add(least)) return;
      for (let part = 0; part < state.length; part++) this.#queue[this.#tail++] = state[part];
      this.#queue[this.#tail++] = turn;
    }
    for (let at = 0; at < count; at++) this.#filter.add(keys[at], this.#distance);
  }
}
