/**
 * Races a table's download against its generator. Which is sooner depends on the host, the network
 * and the device, and none of those can be known beforehand.
 */

import { abortError } from '../core/errors.js';
import type { Progress } from '../core/solution.js';
import type { TaskContext } from '../core/task.js';

/** The download's pace is checked this many times within its head start. */
const PACE_CHECKS = 6;
/** The generator's progress is not shown before this, so that a quick download is not interrupted. */
const QUIET_MS = 500;

type Contestant = (context: TaskContext) => Promise<void>;
export type Winner = 'download' | 'generate';

export interface Race extends Readonly<Record<Winner, Contestant>> {
  /** Where the download comes from. A disk is never slow, so the generator waits for it to fail. */
  readonly folder?: string;
  /** The generator is not started while the download is on course to finish within this time. */
  readonly headStartMs: number;
}

/** Passes on the progress of whichever source is ahead, so that the fraction never falls. */
class LeaderProgress {
  readonly #report: (progress: Progress) => void;
  readonly #quietUntil = performance.now() + QUIET_MS;
  #isRacing = true;
  #fraction = 0;

  constructor(report: (progress: Progress) => void) {
    this.#report = report;
  }

  get fraction(): number {
    return this.#fraction;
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

/** Resolves when the download ends, or falls behind the pace that would finish it in `totalMs`. */
async function untilBehind(
  ended: Promise<void>,
  progress: LeaderProgress,
  totalMs: number,
): Promise<void> {
  if (totalMs === Infinity) return ended;
  let timer: ReturnType<typeof setInterval> | undefined;
  let checks = 0;
  const behind = new Promise<void>((resolve) => {
    const check = (): void => {
      if (progress.fraction < ++checks / PACE_CHECKS) resolve();
    };
    timer = setInterval(check, totalMs / PACE_CHECKS);
  });
  await Promise.race([ended, behind]);
  clearInterval(timer);
}

/**
 * Resolves with the first to finish, once both have stopped. If both fail, it rejects with the
 * generator's error.
 */
export async function race(
  { folder, headStartMs, ...contestants }: Race,
  context: Pick<TaskContext, 'signal' | 'report'> & Partial<TaskContext>,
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
  const downloadEnded = download.then(stop, () => progress.endRace());
  const paceMs = folder?.startsWith('file:') ? Infinity : headStartMs;
  const generation = untilBehind(downloadEnded, progress, paceMs).then(async () => {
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
