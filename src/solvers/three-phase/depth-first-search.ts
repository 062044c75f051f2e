/** The depth-first pass of IDA* that all three phases share. */

import { range } from '../../util/numbers.js';
import type { Pausable } from '../shared/pausable.js';
import { mayFollow, MOVES, type Path } from './moves.js';

/** More moves than any one phase takes. */
export const MAX_DEPTH = 24;

/** A phase keeps one state for each depth of the search. */
export interface Phase {
  /** Sets the state at `depth + 1`, unless that is sure to need more than `left` moves. */
  advance(depth: number, move: number, remaining: number): boolean;
}

/** Is called with each path, and returns true to stop. It must copy a path to keep it. */
export type Visitor = (path: Path) => boolean;

const START = MOVES.length;
const NODES_PER_PAUSE = 2048;

/** For each move, and last for `START`, those of `moves` that may come next. */
function successorsAmong(moves: readonly number[]): Uint8Array[] {
  return range(START + 1).map((previous) =>
    Uint8Array.from(moves.filter((move) => previous === START || mayFollow(previous, move))),
  );
}

export class DepthFirstSearch {
  readonly #phase: Phase;
  readonly #successors: readonly Uint8Array[];
  readonly #lastMoves: readonly Uint8Array[];
  /** At each depth, how many of its moves have been tried. */
  readonly #tried = new Uint8Array(MAX_DEPTH);
  #nodes = 0;

  /** A path may not end with a move that the next phase could make instead. */
  constructor(phase: Phase, moveCount: number, mayEnd: (move: number) => boolean) {
    this.#phase = phase;
    this.#successors = successorsAmong(range(moveCount));
    this.#lastMoves = successorsAmong(range(moveCount).filter(mayEnd));
  }

  /**
   * Visits the paths of exactly `length` moves from the phase's state at depth 0 to its goal, and
   * says whether the visitor stopped it. That state's own lower bound must not be above `length`.
   */
  *visitPaths(length: number, previous: number | undefined, visit: Visitor): Pausable<boolean> {
    const path = new Array<number>(length).fill(0);
    if (++this.#nodes % NODES_PER_PAUSE === 0) yield;
    if (length === 0) return visit(path);
    const phase = this.#phase;
    const tried = this.#tried;
    tried[0] = 0;
    for (let depth = 0; depth >= 0;) {
      if (++this.#nodes % NODES_PER_PAUSE === 0) yield;
      const remaining = length - depth - 1;
      const before = depth > 0 ? path[depth - 1] : (previous ?? START);
      const moves = remaining > 0 ? this.#successors[before] : this.#lastMoves[before];
      let next = tried[depth];
      while (next < moves.length && !phase.advance(depth, moves[next], remaining)) next++;
      if (next === moves.length) {
        depth--;
        continue;
      }
      path[depth] = moves[next];
      tried[depth] = next + 1;
      if (remaining > 0) tried[++depth] = 0;
      else if (visit(path)) return true;
    }
    return false;
  }
}
