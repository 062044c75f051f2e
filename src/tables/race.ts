/**
 * Races a table's download against its generator. Which is sooner depends on the host, the network
 * and the device, and none of those can be known beforehand.
 */

import { abortError } from '../core/errors.js';
import type { Progress } from '../core/solution.js';
import type { TaskContext } from '../core/task.js';

/** A nearby host answers within this time, which spares starting the generator. */
const HEAD_START_MS = 40;
/** The generator's progress is not shown before this, so that a quick download is not interrupted. */
const QUIET_MS = 500;

type Contestant = (context: TaskContext) => Promise<void>;
export type Winner = 'download' | 'generate';

/** Passes on the progress of whichever source is ahead, so that the fraction never falls. */
class LeaderProgress {
  readonly #report: (progress: Progress) => void;
  readonly #quietUntil = performance.now() + QUIET_MS;
  #isRacing = true;
  #fraction = 0;

  constructor(report: (progress: Progress) => void) {
    this.#report = report;
  }

  report(progress: Progress): void {
    const { phase, fraction = 0 } = progress;
    if (this.#isRacing) {
      const isEarly = phase === 'generate' && fraction < 1 && performance.now() < this.#quietUntil;
      if (isEarly || fraction < this.#fraction) return;
      this.#fraction = fraction;
    }
    this.#report(progress);
  }

  /** The download has failed, so the generator's progress is all there is. */
  endRace(): void {
    this.#isRacing = false;
  }
}

/**
 * Resolves with the first to finish, once both have stopped. If both fail, it rejects with the
 * generator's error. A `folder` on disk is never slow, so there the generator waits for a failure.
 */
export async function race(
  contestants: Readonly<Record<Winner, Contestant>>,
  context: Pick<TaskContext, 'signal' | 'report'> & Partial<TaskContext>,
  folder?: string,
): Promise<Winner> {
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (): void => controller.abort();
  const progress = new LeaderProgress((update) => signal.aborted || context.report(update));
  const shared: TaskContext = {
    signal,
    report: (update) => progress.report(update),
    async checkpoint() {
      await context.checkpoint?.();
      if (signal.aborted) throw abortError();
    },
  };
  if (context.signal.aborted) throw abortError();
  context.signal.addEventListener('abort', stop);

  const download = contestants.download(shared);
  const generation = new Promise((start) => {
    const timer = folder?.startsWith('file:') ? undefined : setTimeout(start, HEAD_START_MS);
    void download
      .then(stop, () => progress.endRace())
      .then(() => clearTimeout(timer))
      .then(start);
  }).then(async () => {
    await shared.checkpoint();
    await contestants.generate(shared);
    stop();
  });
  const [downloaded, generated] = await Promise.allSettled([download, generation]);
  context.signal.removeEventListener('abort', stop);
  if (downloaded.status === 'fulfilled') return 'download';
  if (generated.status === 'fulfilled') return 'generate';
  throw generated.reason;
}
