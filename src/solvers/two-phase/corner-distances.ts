/**
 * Phase 2's pruning table for long searches. The filters know nothing beyond 9 turns, and a probe
 * may have 12. This has the exact distance of the corners together with the slice edges.
 */

import type { TaskContext } from '../../core/task.js';
import { UNREACHED } from '../../search/distance-table.js';
import { firstTurnIn } from '../shared/face-turns.js';
import type { State } from './coordinates.js';
import { ORDERS } from './partial-permutation.js';
import { CORNER_CLASSES, PHASE_2_TURNS, type Phase2Coordinates } from './phase2-coordinates.js';
import { SYMMETRY_COUNT } from './symmetry.js';

export const CORNER_DISTANCE_BYTES = CORNER_CLASSES * ORDERS;

export class CornerDistances {
  readonly #coordinates: Phase2Coordinates;
  readonly #distances: Uint8Array;

  constructor(coordinates: Phase2Coordinates, bytes: Uint8Array) {
    this.#coordinates = coordinates;
    this.#distances = bytes.subarray(0, CORNER_DISTANCE_BYTES);
  }

  /** The turns of a set after which the corners are within `distance` turns of the goal. */
  pruneTurns(state: State, turns: number, distance: number): number {
    let kept = 0;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      const bound = this.#distances[this.#coordinates.cornerIndexAfter(state, turn)];
      // The sign bit of the difference, since a branch here would be mispredicted half the time.
      kept |= ((bound - distance - 1) >>> 31) << turn;
    }
    return kept;
  }

  /** Breadth-first search, with one whole state standing for each entry. */
  async fill(context: TaskContext): Promise<void> {
    const coordinates = this.#coordinates;
    const distances = this.#distances.fill(UNREACHED);
    const [state, neighbour] = [coordinates.goal.slice(), coordinates.goal.slice()];
    const queue = new Uint16Array(distances.length * state.length);
    const indices = new Int32Array(SYMMETRY_COUNT);
    let [head, tail] = [0, 0];

    const markNeighbour = (distance: number): void => {
      const count = coordinates.cornerIndicesOf(neighbour, indices);
      for (let at = 0; at < count; at++) distances[indices[at]] = distance;
      for (let part = 0; part < state.length; part++) queue[tail++] = neighbour[part];
    };
    const expandNext = (distance: number): void => {
      for (let part = 0; part < state.length; part++) state[part] = queue[head++];
      for (let rest = PHASE_2_TURNS; rest !== 0; rest &= rest - 1) {
        const turn = firstTurnIn(rest);
        if (distances[coordinates.cornerIndexAfter(state, turn)] !== UNREACHED) continue;
        coordinates.play(state, turn, neighbour);
        markNeighbour(distance);
      }
    };

    markNeighbour(0);
    for (let distance = 1; head < tail; distance++) {
      for (const end = tail; head < end;) expandNext(distance);
      await context.checkpoint();
    }
  }
}
