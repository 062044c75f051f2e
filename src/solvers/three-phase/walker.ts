/** The depth-first search that all three phases share. */

import type { TaskContext } from '../../core/task.js';
import { range } from '../../util/numbers.js';
import { mayFollow, MOVES, type Path } from './moves.js';

/** A computation that pauses every few milliseconds, so that its caller can stop it. */
export type Work<Result> = Generator<void, Result, void>;

/** Does the work, unless the `deadline` (by `performance.now()`) comes first. */
export async function perform<Result>(
  work: Work<Result>,
  control: TaskContext,
  deadline = Infinity,
): Promise<Result | undefined> {
  while (performance.now() < deadline) {
    const step = work.next();
    if (step.done) return step.value;
    await control.checkpoint();
  }
  return undefined;
}

/** More moves than any one phase takes. */
export const MAX_DEPTH = 24;

/** A phase keeps one state for each depth of the search. */
export interface Phase {
  /** Sets the state at `depth + 1`, unless that is sure to need more than `left` moves. */
  advance(depth: number, move: number, left: number): boolean;
}

/** Is shown each path in turn, and returns true to stop. It must copy a path to keep it. */
export type Visitor = (path: Path) => boolean;

const START = MOVES.length;
const STEPS_PER_PAUSE = 2048;

/** For each move, and last for `START`, those of `moves` that may come next. */
function successorsAmong(moves: readonly number[]): Uint8Array[] {
  return range(START + 1).map((previous) =>
    Uint8Array.from(moves.filter((move) => previous === START || mayFollow(previous, move))),
  );
}

export class Walker {
  readonly #phase: Phase;
  readonly #successors: readonly Uint8Array[];
  readonly #endings: readonly Uint8Array[];
  /** At each depth, how many of its moves have been tried. */
  readonly #tried = new Uint8Array(MAX_DEPTH);
  #steps = 0;

  /** A path may not end with a move that the next phase could make instead. */
  constructor(phase: Phase, moveCount: number, mayEnd: (move: number) => boolean) {
    this.#phase = phase;
    this.#successors = successorsAmong(range(moveCount));
    this.#endings = successorsAmong(range(moveCount).filter(mayEnd));
  }

  /**
   * Visits the paths of just `length` moves from the phase's state at depth 0 to its goal, and says
   * whether the visitor stopped it. That state's own lower bound must not be above `length`.
   */
  *walk(length: number, previous: number | undefined, visit: Visitor): Work<boolean> {
    const path = new Array<number>(length).fill(0);
    if (++this.#steps % STEPS_PER_PAUSE === 0) yield;
    if (length === 0) return visit(path);
    const phase = this.#phase;
    const tried = this.#tried;
    tried[0] = 0;
    for (let depth = 0; depth >= 0;) {
      if (++this.#steps % STEPS_PER_PAUSE === 0) yield;
      const left = length - depth - 1;
      const before = depth > 0 ? path[depth - 1] : (previous ?? START);
      const moves = left > 0 ? this.#successors[before] : this.#endings[before];
      let next = tried[depth];
      while (next < moves.length && !phase.advance(depth, moves[next], left)) next++;
      if (next === moves.length) {
        depth--;
        continue;
      }
      path[depth] = moves[next];
      tried[depth] = next + 1;
      if (left > 0) tried[++depth] = 0;
      else if (visit(path)) return true;
    }
    return false;
  }
}
