/**
 * Phase 2's pruning table for long searches. The filters know nothing beyond 9 turns, and a probe
 * may have 12. This has the distance of the corners together with the slice edges. An entry holds
 * it for all ten neighbours of a state, so that one lookup serves a whole node.
 */

import type { TaskContext } from '../../core/task.js';
import { UNREACHED } from '../../search/distance-table.js';
import { clamp } from '../../util/numbers.js';
import { firstTurnIn, TURN_COUNT, turnsIn } from '../shared/face-turns.js';
import type { State } from './coordinates.js';
import { ORDERS } from './partial-permutation.js';
import { CORNER_CLASSES, PHASE_2_TURNS, type Phase2Coordinates } from './phase2-coordinates.js';
import { symmetries, SYMMETRY_BITS, SYMMETRY_COUNT, turnImage } from './symmetry.js';

const ENTRIES = CORNER_CLASSES * ORDERS;
export const CORNER_DISTANCE_BYTES = ENTRIES * Int32Array.BYTES_PER_ELEMENT;

/** An entry has a field for each turn: how far the distance after it is above the floor. */
const FIELD_BITS = 3;
const FIELD_MASK = (1 << FIELD_BITS) - 1;
/** Within this many turns the filters prune far more. */
const FLOOR = 8;

/** By symmetry × 18 + turn: where the field of the turn's image starts. */
function fieldShifts(): Uint8Array {
  const turns = turnsIn(PHASE_2_TURNS);
  const shifts = new Uint8Array(SYMMETRY_COUNT * TURN_COUNT);
  symmetries().forEach((symmetry, at) => {
    for (const turn of turns) {
      shifts[at * TURN_COUNT + turn] = FIELD_BITS * turns.indexOf(turnImage(turn, symmetry));
    }
  });
  return shifts;
}

export class CornerDistances {
  readonly #coordinates: Phase2Coordinates;
  readonly #entries: Int32Array;
  readonly #shifts = fieldShifts();

  constructor(coordinates: Phase2Coordinates, bytes: Uint8Array) {
    this.#coordinates = coordinates;
    this.#entries = new Int32Array(bytes.buffer, bytes.byteOffset, ENTRIES);
  }

  /** The turns of a set after which the corners may be within `distance` turns of the goal. */
  pruneTurns(state: State, turns: number, distance: number): number {
    const reduction = this.#coordinates.cornerReductionOf(state);
    const entry = this.#entries[reduction >> SYMMETRY_BITS];
    const shifts = this.#shifts;
    const row = (reduction & (SYMMETRY_COUNT - 1)) * TURN_COUNT;
    const leastPruned = Math.max(distance - FLOOR, 0) + 1;
    let kept = 0;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      const field = (entry >> shifts[row + turn]) & FIELD_MASK;
      // The sign bit of the difference, since a branch here would be mispredicted half the time.
      kept |= ((field - leastPruned) >>> 31) << turn;
    }
    return kept;
  }

  /** Breadth-first search, with one whole state standing for each entry. */
  async fill(context: TaskContext): Promise<void> {
    const [coordinates, entries, shifts] = [this.#coordinates, this.#entries, this.#shifts];
    const distances = new Uint8Array(ENTRIES).fill(UNREACHED);
    const [state, neighbour] = [coordinates.goal.slice(), coordinates.goal.slice()];
    const queue = new Uint16Array(ENTRIES * state.length);
    const [reductions, marked] = [new Int32Array(SYMMETRY_COUNT), new Int32Array(SYMMETRY_COUNT)];
    let [head, tail] = [0, 0];

    const markNeighbour = (distance: number): void => {
      const count = coordinates.cornerReductionsOf(neighbour, marked);
      for (let at = 0; at < count; at++) distances[marked[at] >> SYMMETRY_BITS] = distance;
      for (let part = 0; part < state.length; part++) queue[tail++] = neighbour[part];
    };
    const expandNext = (distance: number): void => {
      for (let part = 0; part < state.length; part++) state[part] = queue[head++];
      const count = coordinates.cornerReductionsOf(state, reductions);
      for (let rest = PHASE_2_TURNS; rest !== 0; rest &= rest - 1) {
        const turn = firstTurnIn(rest);
        coordinates.play(state, turn, neighbour);
        const index = coordinates.cornerReductionOf(neighbour) >> SYMMETRY_BITS;
        if (distances[index] === UNREACHED) markNeighbour(distance);
        const field = clamp(distances[index] - FLOOR, 0, FIELD_MASK);
        for (let at = 0; at < count; at++) {
          const row = (reductions[at] & (SYMMETRY_COUNT - 1)) * TURN_COUNT;
          entries[reductions[at] >> SYMMETRY_BITS] |= field << shifts[row + turn];
        }
      }
    };

    markNeighbour(0);
    for (let distance = 1; head < tail; distance++) {
      for (const end = tail; head < end;) expandNext(distance);
      await context.checkpoint();
    }
  }
}
