/** IDA* for puzzles so small that tables built in a few milliseconds make any search instant. */

import type { TaskContext } from '../core/task.js';
import { distanceTable } from './distance-table.js';

/** One coordinate of the puzzle. Together, a puzzle's aspects must tell all its states apart. */
export interface Aspect {
  /** As `moveTable` lays it out. */
  readonly moves: Uint16Array;
  /** Its value when the puzzle is solved. */
  readonly goal: number;
}

/** Moves are numbered `face * turnsPerFace + turn`. No two faces may be parallel. */
export interface MoveSet {
  readonly faces: number;
  readonly turnsPerFace: number;
}

interface PrunedAspect extends Aspect {
  readonly distances: Uint8Array;
}

const NO_FACE = -1;

/** A state is the value of each aspect, in order. It must be solvable. */
export class SmallPuzzle {
  readonly #aspects: readonly PrunedAspect[];
  readonly #moveSet: MoveSet;

  private constructor(aspects: readonly PrunedAspect[], moveSet: MoveSet) {
    this.#aspects = aspects;
    this.#moveSet = moveSet;
  }

  static async of(
    aspects: readonly Aspect[],
    moveSet: MoveSet,
    control: TaskContext,
  ): Promise<SmallPuzzle> {
    const moveCount = moveSet.faces * moveSet.turnsPerFace;
    const pruned: PrunedAspect[] = [];
    for (const { moves, goal } of aspects) {
      const next = (value: number, move: number): number => moves[value * moveCount + move];
      const graph = { size: moves.length / moveCount, moveCount, goals: [goal], next };
      pruned.push({ moves, goal, distances: await distanceTable(graph, control) });
    }
    return new SmallPuzzle(pruned, moveSet);
  }

  /** A shortest solution, or `undefined` if it has more than `maxLength` moves. */
  shortest(state: readonly number[], maxLength: number): number[] | undefined {
    for (let length = 0; length <= maxLength; length++) {
      const path = this.exactly(state, length);
      if (path) return path;
    }
    return undefined;
  }

  /** The first solution of just this length that never turns a face twice running, if any. */
  exactly(state: readonly number[], length: number): number[] | undefined {
    const aspects = this.#aspects;
    const { faces, turnsPerFace } = this.#moveSet;
    const moveCount = faces * turnsPerFace;
    const path = new Array<number>(length);
    /** The state after each move of `path`, one after another. */
    const trail = new Uint16Array((length + 1) * aspects.length);
    trail.set(state);

    /** Makes a move, unless that leaves some aspect too far from its goal. */
    function advance(depth: number, move: number): boolean {
      for (let index = 0, at = depth * aspects.length; index < aspects.length; index++, at++) {
        const { moves, distances } = aspects[index];
        const value = moves[trail[at] * moveCount + move];
        if (distances[value] >= length - depth) return false;
        trail[at + aspects.length] = value;
      }
      path[depth] = move;
      return true;
    }

    function extend(depth: number, lastFace: number): boolean {
      if (depth === length) return true;
      for (let face = 0; face < faces; face++) {
        if (face === lastFace) continue;
        for (let move = face * turnsPerFace; move < (face + 1) * turnsPerFace; move++) {
          if (advance(depth, move) && extend(depth + 1, face)) return true;
        }
      }
      return false;
    }

    const isInReach = aspects.every(({ distances }, index) => distances[state[index]] <= length);
    return isInReach && extend(0, NO_FACE) ? path : undefined;
  }
}
