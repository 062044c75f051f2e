import type { Progress } from './solution.js';

/** What long-running code needs from whoever runs it. */
export interface TaskContext {
  readonly signal: AbortSignal;
  report(progress: Progress): void;
  /**
   * Yields to the event loop, and throws `AbortError` once the job is aborted. A browser may take seconds
   * to terminate a busy worker, so await this at least every 30 ms. It is cheap to call often.
   */
  checkpoint(): Promise<void>;
}
