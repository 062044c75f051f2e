/** Exact distance tables (pruning tables), built by breadth-first search over a coordinate. */

import type { TaskContext } from '../core/task.js';

export const UNREACHED = 255;

/** States numbered from 0 to `size − 1`. The inverse of every move must be a move too. */
export interface StateGraph {
  readonly size: number;
  readonly moveCount: number;
  readonly goals: Iterable<number>;
  next(state: number, move: number): number;
}

/** The value that each move leads to, at `value * moveCount + move`. */
interface MoveTable {
  readonly size: number;
  readonly moves: Uint16Array;
}

/** Two coordinates together, at `first * second.size + second`. The goal is 0 in both. */
export function productGraph(first: MoveTable, second: MoveTable, moveCount: number): StateGraph {
  const [firstMoves, secondMoves, width] = [first.moves, second.moves, second.size];
  const next = (state: number, move: number): number => {
    const row = (state / width) | 0;
    return (
      firstMoves[row * moveCount + move] * width +
      secondMoves[(state - row * width) * moveCount + move]
    );
  };
  return { size: first.size * width, moveCount, goals: [0], next };
}

const STATES_PER_CHECKPOINT = 2 ** 16;

/** Each state's exact distance from the nearest goal, by breadth-first search. */
export async function distanceTable(graph: StateGraph, context: TaskContext): Promise<Uint8Array> {
  const distances = new Uint8Array(graph.size).fill(UNREACHED);
  for (const goal of graph.goals) distances[goal] = 0;
  for (let depth = 0, frontier = 1, reached = 0; frontier > 0; depth++) {
    reached += frontier;
    // Once the frontier is large, it is cheaper to search backward from the few unreached states.
    const expand = frontier * 3 > graph.size - reached ? expandBackward : expandForward;
    frontier = 0;
    for (let start = 0; start < graph.size; start += STATES_PER_CHECKPOINT) {
      const end = Math.min(start + STATES_PER_CHECKPOINT, graph.size);
      frontier += expand(graph, distances, depth, start, end);
      await context.checkpoint();
    }
  }
  return distances;
}

/** Marks the unreached neighbours of the states at `depth`, and counts them. */
function expandForward(
  graph: StateGraph,
  distances: Uint8Array,
  depth: number,
  start: number,
  end: number,
): number {
  let found = 0;
  for (let state = start; state < end; state++) {
    if (distances[state] !== depth) continue;
    for (let move = 0; move < graph.moveCount; move++) {
      const neighbour = graph.next(state, move);
      if (distances[neighbour] !== UNREACHED) continue;
      distances[neighbour] = depth + 1;
      found++;
    }
  }
  return found;
}

/** Marks the unreached states that have a neighbour at `depth`, and counts them. */
function expandBackward(
  graph: StateGraph,
  distances: Uint8Array,
  depth: number,
  start: number,
  end: number,
): number {
  let found = 0;
  for (let state = start; state < end; state++) {
    if (distances[state] !== UNREACHED) continue;
    for (let move = 0; move < graph.moveCount; move++) {
      if (distances[graph.next(state, move)] !== depth) continue;
      distances[state] = depth + 1;
      found++;
      break;
    }
  }
  return found;
}
