/** IDA* for puzzles so small that their pruning tables can be built in a few milliseconds. */

import type { TaskContext } from '../core/task.js';
import { distanceTable } from './distance-table.js';

/** A coordinate's move table and goal. Together, a puzzle's coordinates must identify its state. */
export interface SearchCoordinate {
  /** The move table, as `moveTable` lays it out. */
  readonly moves: Uint16Array;
  /** Its value when the puzzle is solved. */
  readonly goal: number;
}

/** Moves are numbered `face * turnsPerFace + turn`. No two faces may be parallel. */
export interface MoveSet {
  readonly faces: number;
  readonly turnsPerFace: number;
}

interface PrunedCoordinate extends SearchCoordinate {
  readonly distances: Uint8Array;
}

const NO_FACE = -1;

/** A state is the value of each coordinate, in order. It must be solvable. */
export class IdaStar {
  readonly #coordinates: readonly PrunedCoordinate[];
  readonly #moveSet: MoveSet;

  private constructor(coordinates: readonly PrunedCoordinate[], moveSet: MoveSet) {
    this.#coordinates = coordinates;
    this.#moveSet = moveSet;
  }

  static async of(
    coordinates: readonly SearchCoordinate[],
    moveSet: MoveSet,
    context: TaskContext,
  ): Promise<IdaStar> {
    const moveCount = moveSet.faces * moveSet.turnsPerFace;
    const pruned: PrunedCoordinate[] = [];
    for (const { moves, goal } of coordinates) {
      const next = (value: number, move: number): number => moves[value * moveCount + move];
      const graph = { size: moves.length / moveCount, moveCount, goals: [goal], next };
      pruned.push({ moves, goal, distances: await distanceTable(graph, context) });
    }
    return new IdaStar(pruned, moveSet);
  }

  /** A shortest solution, or `undefined` if it has more than `maxLength` moves. */
  shortest(state: readonly number[], maxLength: number): number[] | undefined {
    for (let length = 0; length <= maxLength; length++) {
      const path = this.ofLength(state, length);
      if (path) return path;
    }
    return undefined;
  }

  /** The first solution of exactly this length that never turns a face twice in a row, if any. */
  ofLength(state: readonly number[], length: number): number[] | undefined {
    const coordinates = this.#coordinates;
    const { faces, turnsPerFace } = this.#moveSet;
    const moveCount = faces * turnsPerFace;
    const path = new Array<number>(length);
    /** The state after each move of `path`, one after another. */
    const stateStack = new Uint16Array((length + 1) * coordinates.length);
    stateStack.set(state);

    /**
     * Makes a move, unless a pruning table shows that the remaining moves cannot reach the goal.
     */
    function advance(depth: number, move: number): boolean {
      for (
        let index = 0, at = depth * coordinates.length;
        index < coordinates.length;
        index++, at++
      ) {
        const { moves, distances } = coordinates[index];
        const value = moves[stateStack[at] * moveCount + move];
        if (distances[value] >= length - depth) return false;
        stateStack[at + coordinates.length] = value;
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

    const isWithinBound = coordinates.every(
      ({ distances }, index) => distances[state[index]] <= length,
    );
    return isWithinBound && extend(0, NO_FACE) ? path : undefined;
  }
}
