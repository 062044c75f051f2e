/** How wide each round's beams are. A round's time is about proportional to its width. */

import { clamp, sum } from '../../util/numbers.js';

/** The first round's width. */
export const QUICK_WIDTH = 1000;
/** Bounds the memory of a solve. */
const MAX_WIDTH = 48_000;

/** A round this many times wider than the last is long enough to time the next by. */
const TRIAL_GROWTH = 8;
/** A round that is not this many times wider than the last would seldom do better. */
const LEAST_GROWTH = 1.5;
/** A round may pass the deadline by this share of the time that it had, rather than be lost. */
const OVERRUN = 0.1;

/** Fits rounds into the time before a deadline, by what each step cost in the round before. */
export class Pace {
  /** For each step, its milliseconds for a unit of width. */
  readonly #costs: number[] = [];
  #running: { step: number; width: number; since: number } | undefined;
  #least = QUICK_WIDTH;
  #most = QUICK_WIDTH;
  /** The width that the current round began with. */
  width = QUICK_WIDTH;

  /** By `performance.now()`. */
  deadline = 0;

  /** When to abandon the current round. A step that is no beam cannot be fitted to the time. */
  cutoff = Infinity;

  /** The width for a step that begins now. A round that falls behind narrows to catch up. */
  readonly widthOf = (step: number): number => {
    this.#stopClock();
    const width = clamp(this.#affordableFrom(step), this.#least, this.#most);
    this.#running = { step, width, since: performance.now() };
    return width;
  };

  /** Begins a round of this width, whatever the time. */
  beginFixed(width: number): void {
    this.#least = this.#most = this.width = width;
  }

  /**
   * Begins a round that ends by the deadline, unless no useful one would. If the search
   * `mayStopEarly`, rounds widen by steps, rather than spend all the time on one.
   */
  beginTimed(mayStopEarly: boolean): boolean {
    this.#stopClock();
    const affordable = Math.min(this.#affordableFrom(0), MAX_WIDTH);
    if (affordable < LEAST_GROWTH * this.width) return false;
    const isTrial = affordable > (mayStopEarly ? 1 : 4) * TRIAL_GROWTH * this.width;
    this.cutoff = this.deadline + OVERRUN * (this.deadline - performance.now());
    this.width = isTrial ? TRIAL_GROWTH * this.width : affordable;
    [this.#least, this.#most] = [QUICK_WIDTH, isTrial ? this.width : MAX_WIDTH];
    return true;
  }

  #affordableFrom(step: number): number {
    const leftMs = this.deadline - performance.now();
    return leftMs > 0 ? Math.floor(leftMs / sum(this.#costs.slice(step))) : 0;
  }

  #stopClock(): void {
    if (!this.#running) return;
    const { step, width, since } = this.#running;
    this.#costs[step] = (performance.now() - since) / width;
    this.#running = undefined;
  }
}
