/**
 * The bounds on the shortest solution: the best answer is the upper bound, and the deepest
 * exhausted depth gives the lower. The solve ends when they meet.
 */

import type { SolveRequest } from '../../../core/coordinator.js';
import type { Position } from '../../../core/puzzle.js';
import { solutionOf, type Progress, type Solution } from '../../../core/solution.js';
import { verifySolution } from '../../../workers/tasks.js';
import { soleStage } from '../../shared/stage.js';

/** `setTimeout` overflows on a longer delay, and fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export function shortestSolution(moves: string, length: number): Solution {
  const stages = soleStage(moves);
  return solutionOf({ length, metric: 'face', optimal: true, strategy: 'optimal', stages });
}

export class SearchBounds {
  readonly #position: Position;
  readonly #request: SolveRequest;
  readonly #controller = new AbortController();
  readonly #stop = (): void => this.#controller.abort();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isTimeUp: boolean;
  #best: Solution;
  #depth = 0;

  constructor(position: Position, request: SolveRequest, first: Solution) {
    const { signal, timeMs = Infinity } = request;
    this.#position = position;
    this.#request = request;
    this.#best = first;
    this.#isTimeUp = timeMs === 0;
    if (timeMs <= MAX_TIMER_MS) this.#timer = setTimeout(() => this.#onTimeUp(), timeMs);
    signal?.addEventListener('abort', this.#stop);
    if (signal?.aborted) this.#stop();
  }

  /** Aborts when the bounds meet, `maxLength` is ruled out, time is up, or the caller aborts. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** No solution has this many moves or fewer. */
  get depth(): number {
    return this.#depth;
  }

  get best(): Solution {
    const { moves, length } = this.#best;
    return length <= this.#depth + 1 ? shortestSolution(moves, length) : this.#best;
  }

  offer(solution: Solution): void {
    if (this.signal.aborted || solution.length > this.#best.length) return;
    if (solution.length < this.#best.length) this.#best = verifySolution(this.#position, solution);
    if (solution.optimal) this.#depth = Math.max(this.#depth, solution.length - 1);
    this.#reportAndStopIfDone();
  }

  ruleOut(depth: number): void {
    this.#depth = Math.max(this.#depth, depth);
    this.#reportAndStopIfDone();
  }

  report(progress: Progress): void {
    if (this.signal.aborted) return;
    const proved = this.#best.length > 0 ? { depth: this.#depth } : {};
    this.#request.onProgress?.({ ...progress, ...proved, best: this.best });
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#request.signal?.removeEventListener('abort', this.#stop);
    this.#stop();
  }

  #onTimeUp(): void {
    this.#isTimeUp = true;
    this.#reportAndStopIfDone();
  }

  #reportAndStopIfDone(): void {
    const { maxLength = Infinity } = this.#request;
    const { optimal, length } = this.best;
    this.report({ phase: 'search' });
    const isMaxLengthRuledOut = this.#depth >= maxLength;
    if (optimal || isMaxLengthRuledOut || (this.#isTimeUp && length <= maxLength)) this.#stop();
  }
}
