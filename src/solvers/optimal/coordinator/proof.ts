/** A solve closes in from two sides: the best answer gets shorter, and the proved depth greater. */

import type { SolveRequest } from '../../../core/coordinator.js';
import type { Position } from '../../../core/puzzle.js';
import { solutionOf, type Progress, type Solution } from '../../../core/solution.js';
import { replayed } from '../../../workers/tasks.js';

/** Longer delays overflow, and fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function shortestSolution(moves: string, length: number): Solution {
  const stages = length > 0 ? [{ name: 'Solve', moves }] : [];
  return solutionOf({ length, metric: 'face', optimal: true, strategy: 'optimal', stages });
}

export class Proof {
  readonly #position: Position;
  readonly #request: SolveRequest;
  readonly #end = new AbortController();
  readonly #stop = (): void => this.#end.abort();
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
    if (timeMs <= LONGEST_TIMER_MS) this.#timer = setTimeout(() => this.#timeUp(), timeMs);
    signal?.addEventListener('abort', this.#stop);
    if (signal?.aborted) this.#stop();
  }

  /** Aborts once there is no reason to go on. */
  get signal(): AbortSignal {
    return this.#end.signal;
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
    if (solution.length < this.#best.length) this.#best = replayed(this.#position, solution);
    if (solution.optimal) this.#depth = Math.max(this.#depth, solution.length - 1);
    this.#review();
  }

  ruleOut(depth: number): void {
    this.#depth = Math.max(this.#depth, depth);
    this.#review();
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

  #timeUp(): void {
    this.#isTimeUp = true;
    this.#review();
  }

  #review(): void {
    const { maxLength = Infinity } = this.#request;
    const { optimal, length } = this.best;
    this.report({ phase: 'search' });
    const isHopeless = this.#depth >= maxLength;
    if (optimal || isHopeless || (this.#isTimeUp && length <= maxLength)) this.#stop();
  }
}
