import type { TaskContext } from '../../core/task.js';
import { sum } from '../../util/numbers.js';
import { firstTurnIn, TURN_COUNT, turnsIn } from '../shared/face-turns.js';
import type { Space, State } from './space.js';

/** For each distance from 0, the base-2 logarithm of the number of 32-bit words that it gets. */
export type FilterSizes = readonly number[];

export function filterBytes(sizes: FilterSizes): number {
  return Int32Array.BYTES_PER_ELEMENT * sum(sizes.map((bits) => 2 ** bits));
}

const WORD_MIXER = 0x9e3779b1 | 0;
const BIT_MIXER = 0x85ebca6b | 0;
const STATES_PER_CHECKPOINT = 1024;

function wordOf(key: number, start: number, shift: number): number {
  return (start + (Math.imul(key, WORD_MIXER) >>> shift)) | 0;
}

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
export class ReachFilter<PhaseSpace extends Space> {
  readonly space: PhaseSpace;
  /** The greatest distance that it knows about. */
  readonly #reach: number;
  readonly #words: Int32Array;
  /** For each distance: its first word, and the shift that makes a hash an offset from there. */
  readonly #starts: Int32Array;
  readonly #shifts: Int32Array;
  readonly #keys = new Int32Array(TURN_COUNT);

  constructor(space: PhaseSpace, sizes: FilterSizes, bytes: Uint8Array) {
    const lengths = sizes.map((bits) => 2 ** bits);
    this.space = space;
    this.#reach = sizes.length - 1;
    this.#words = new Int32Array(bytes.buffer, bytes.byteOffset, sum(lengths));
    this.#starts = Int32Array.from(sizes, (_, distance) => sum(lengths.slice(0, distance)));
    this.#shifts = Int32Array.from(sizes, (bits) => 32 - bits);
  }

  /** False only if the state with this key is certainly more than `distance` turns from the goal. */
  admits(key: number, distance: number): boolean {
    if (distance > this.#reach) return true;
    const word = this.#words[wordOf(key, this.#starts[distance], this.#shifts[distance])];
    return (bitsOf(key) & ~word) === 0;
  }

  /**
   * Those of a set of turns that lead to a state that `admits` would pass. This is where the
   * solver spends its time. The loop never branches on what it reads, so its cache misses overlap.
   */
  sift(state: State, turns: number, distance: number): number {
    if (distance > this.#reach) return turns;
    const words = this.#words;
    const keys = this.#keys;
    const start = this.#starts[distance];
    const shift = this.#shifts[distance];
    this.space.keysAfter(state, turns, keys);
    let admitted = 0;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      const key = keys[turn];
      const missing = bitsOf(key) & ~words[wordOf(key, start, shift)];
      // Only 0 has 32 leading zeros.
      admitted |= (Math.clz32(missing) >> 5) << turn;
    }
    return admitted;
  }

  /** Fills an empty filter by breadth-first search from the goal. */
  async fill(control: TaskContext): Promise<void> {
    const { space } = this;
    const turns = turnsIn(space.turns);
    const [state, neighbour] = [space.goal.slice(), space.goal.slice()];
    const seen = new Set<number>();
    /** States end to end: an array for each would take ten times the memory. */
    let frontier = [...space.goal];
    this.#add(space.goal, 0, seen);
    for (let distance = 1; distance <= this.#reach; distance++) {
      const found: number[] = [];
      for (let at = 0, count = 1; at < frontier.length; count++) {
        for (let part = 0; part < state.length; part++) state[part] = frontier[at++];
        for (const turn of turns) {
          space.play(state, turn, neighbour);
          if (this.#add(neighbour, distance, seen)) for (const part of neighbour) found.push(part);
        }
        if (count % STATES_PER_CHECKPOINT === 0) await control.checkpoint();
      }
      frontier = found;
    }
  }

  /** Says whether to search on from it. The outermost states are too many to keep in `seen`. */
  #add(state: State, distance: number, seen: Set<number>): boolean {
    const keys = this.space.keysOf(state);
    const isInner = distance < this.#reach;
    if (isInner && seen.has(keys[0])) return false;
    for (const key of keys) {
      if (isInner) seen.add(key);
      for (let within = distance; within <= this.#reach; within++) {
        this.#words[wordOf(key, this.#starts[within], this.#shifts[within])] |= bitsOf(key);
      }
    }
    return isInner;
  }
}
