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
}

interface QueuedRun extends Run {
  shown: number;
  readonly done: () => void;
}

const easeInOut = (time: number): number => time * time * (3 - 2 * time);
const easeOut = (time: number): number => time * (2 - time);

/** What is on screen: it trails the model by the moves that are still to be shown. */
export class Animation {
  #position: Position;
  #queue: QueuedRun[] = [];
  /** How much of the current move's time has passed, from 0 to 1. */
  #time = 0;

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
    if (run.from === undefined) return { move, progress: easeInOut(this.#time) };
    const to = run.springsBack ? 0 : 1;
    return { move, progress: run.from + (to - run.from) * easeOut(this.#time) };
  }

  /** The moves between `position` and the model's. */
  get backlog(): unknown[] {
    return this.#queue.flatMap((run) => (run.springsBack ? [] : run.moves.slice(run.shown)));
  }

  /** Resolves when the run has been shown or skipped. */
  enqueue(run: Run): Promise<void> {
    return new Promise((done) => this.#queue.push({ ...run, shown: 0, done }));
  }

  /** Drops what is still to be shown. */
  jumpTo(position: Position): void {
    for (const run of this.#queue.splice(0)) run.done();
    this.#position = position;
    this.#time = 0;
  }

  /** Lets time pass. Returns what is left of it once there is nothing more to show. */
  advance(elapsedMs: number): number {
    let left = elapsedMs;
    for (let run = this.#queue.at(0); run; run = this.#queue.at(0)) {
      // Each run that is waiting adds speed, so that quick fingers are never far ahead.
      const msPerMove = run.msPerMove() / this.#queue.length;
      const remaining = run.moves.length - run.shown;
      const reached = this.#time + left / msPerMove;
      const completed = Math.min(Math.floor(reached), remaining);
      if (completed > 0 && !run.springsBack) {
        const moves = run.moves.slice(run.shown, run.shown + completed);
        this.#position = modelOf(this.#position).play(this.#position, moves);
      }
      run.shown += completed;
      this.#time = completed < remaining ? reached - completed : 0;
      if (completed < remaining) return 0;
      left = (reached - remaining) * msPerMove;
      this.#queue.shift()?.done();
    }
    return left;
  }
}
