import { modelOf, type Position } from '../core/puzzle.js';
import type { MoveInProgress } from '../geometry/shape.js';

/** Moves to show one after another. */
export interface Run {
  readonly moves: readonly unknown[];
  readonly msPerMove: () => number;
  /** How far the first move has come already, when it is let go of in a drag. */
  readonly from?: number;
  /** The layer goes back to where it was, and no move is made. */
  readonly springsBack?: boolean;
  /** Parallel layers may turn at once, as they did when a smart cube reports a slice as two turns. */
  readonly overlaps?: boolean;
}

interface QueuedRun extends Run {
  shown: number;
  /** How much of its current move's time has passed, from 0 to 1. */
  time: number;
  readonly done?: () => void;
}

const easeInOut = (time: number): number => time * time * (3 - 2 * time);
const easeOut = (time: number): number => time * (2 - time);

/** What is on screen: it trails the model by the moves that are still to be shown. */
export class Animation {
  #position: Position;
  #queue: QueuedRun[] = [];

  constructor(position: Position) {
    this.#position = position;
  }

  /** The position before the move that is under way. */
  get position(): Position {
    return this.#position;
  }

  get isIdle(): boolean {
    return this.#queue.length === 0;
  }

  get turn(): MoveInProgress | undefined {
    const run = this.#queue.at(0);
    if (!run) return undefined;
    const move = run.moves[run.shown];
    const next = this.#alongside;
    const alongside = next && { move: next.moves[0], progress: easeInOut(next.time) };
    if (run.from === undefined) return { move, progress: easeInOut(run.time), alongside };
    const to = run.springsBack ? 0 : 1;
    return { move, progress: run.from + (to - run.from) * easeOut(run.time) };
  }

  /** The moves between `position` and the model's. */
  get backlog(): unknown[] {
    return this.#queue.flatMap((run) => (run.springsBack ? [] : run.moves.slice(run.shown)));
  }

  /** The second run, if it turns while the first does. */
  get #alongside(): QueuedRun | undefined {
    const [first, second] = [this.#queue[0], this.#queue.at(1)];
    if (!second?.overlaps || !first.overlaps) return undefined;
    const { syntax } = modelOf(this.#position);
    const pair = [first.moves[0], second.moves[0]] as const;
    return syntax.commutes(...pair) && !syntax.merge(...pair) ? second : undefined;
  }

  /** Resolves when the run has been shown or skipped. */
  enqueue(run: Run): Promise<void> {
    const parts = run.overlaps ? run.moves.map((move) => [move]) : [run.moves];
    return new Promise((resolve) => {
      for (const moves of parts) {
        this.#queue.push({
          ...run,
          moves,
          shown: 0,
          time: 0,
          done: moves === parts.at(-1) ? resolve : undefined,
        });
      }
    });
  }

  /** Drops what is still to be shown. */
  jumpTo(position: Position): void {
    for (const run of this.#queue.splice(0)) run.done?.();
    this.#position = position;
  }

  /** Lets time pass. Returns what is left of it once there is nothing more to show. */
  advance(elapsedMs: number): number {
    let left = elapsedMs;
    for (let run = this.#queue.at(0); run; run = this.#queue.at(0)) {
      // Each run that is waiting adds speed, so that quick fingers are never far ahead.
      const next = this.#alongside;
      const msPerMove = run.msPerMove() / (this.#queue.length - (next ? 1 : 0));
      const remaining = run.moves.length - run.shown;
      const reached = run.time + left / msPerMove;
      if (next) next.time += Math.min(reached, 1) - run.time;
      const completed = Math.min(Math.floor(reached), remaining);
      if (completed > 0 && !run.springsBack) {
        const moves = run.moves.slice(run.shown, run.shown + completed);
        this.#position = modelOf(this.#position).play(this.#position, moves);
      }
      run.shown += completed;
      run.time = reached - completed;
      if (completed < remaining) return 0;
      left = (reached - remaining) * msPerMove;
      this.#queue.shift()?.done?.();
    }
    return left;
  }
}
