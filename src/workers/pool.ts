import type { Script } from '../core/coordinator.js';
import { abortError } from '../core/errors.js';
import { untilAborted } from '../util/abort.js';
import type { InputOf, Program, ResultOf } from './protocol.js';
import { RemoteWorker, type CallOptions } from './remote-worker.js';
import { coreCount } from './thread.js';

const MAX_WORKERS = 4;
/** A task that has searched this long stops counting against the limit, so it blocks no other. */
const LONG_TASK_MS = 250;
export const IDLE_MS = 20_000;

export type Timer = ReturnType<typeof setTimeout>;

/** A timer that does not keep Node running. */
export function backgroundTimer(action: () => void, delayMs: number): Timer {
  const timer = setTimeout(action, delayMs);
  (timer as { unref?(): void }).unref?.();
  return timer;
}

/** The workers of one program, shared by every caller on the page. Each runs a task at a time. */
export class Pool<Tasks extends Program> {
  readonly #program: string;
  readonly #script: Script;
  readonly #idle = new Map<RemoteWorker<Tasks>, Timer>();
  readonly #waiting: (() => void)[] = [];
  #freeSlots = Math.min(coreCount(), MAX_WORKERS);

  constructor(program: string, script: Script) {
    this.#program = program;
    this.#script = script;
  }

  /** Rejects as soon as the signal aborts; the worker stops the task in the background. */
  run<Name extends keyof Tasks & string>(
    task: Name,
    input: InputOf<Tasks[Name]>,
    options: CallOptions,
  ): Promise<ResultOf<Tasks[Name]>> {
    return untilAborted(this.#run(task, input, options), options.signal);
  }

  async #run<Name extends keyof Tasks & string>(
    task: Name,
    input: InputOf<Tasks[Name]>,
    options: CallOptions,
  ): Promise<ResultOf<Tasks[Name]>> {
    const releaseSlot = await this.#acquireSlot();
    let remote: RemoteWorker<Tasks> | undefined;
    let longTaskTimer = setTimeout(releaseSlot, LONG_TASK_MS);
    try {
      if (options.signal?.aborted) throw abortError();
      remote = this.#takeIdle() ?? new RemoteWorker(this.#program, this.#script);
      return await remote.call(task, input, {
        ...options,
        onProgress: (progress) => {
          // A task that is loading tables keeps its slot: another worker would only load the same
          // tables again.
          if (progress.phase !== 'search') {
            clearTimeout(longTaskTimer);
            longTaskTimer = setTimeout(releaseSlot, 4 * LONG_TASK_MS);
          }
          if (!options.signal?.aborted) options.onProgress?.(progress);
        },
      });
    } finally {
      clearTimeout(longTaskTimer);
      if (remote?.isAlive) this.#markIdle(remote);
      releaseSlot();
    }
  }

  /** Resolves with the function that releases the slot, which is safe to call twice. */
  async #acquireSlot(): Promise<() => void> {
    if (this.#freeSlots > 0) this.#freeSlots--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    let held = true;
    return () => {
      if (!held) return;
      held = false;
      const next = this.#waiting.shift();
      if (next) next();
      else this.#freeSlots++;
    };
  }

  /**
   * Takes the most recently used worker: it is likeliest to hold the tables, and the rest expire.
   */
  #takeIdle(): RemoteWorker<Tasks> | undefined {
    const remote = [...this.#idle.keys()].findLast((candidate) => candidate.isAlive);
    if (!remote) return undefined;
    clearTimeout(this.#idle.get(remote));
    this.#idle.delete(remote);
    return remote;
  }

  #markIdle(remote: RemoteWorker<Tasks>): void {
    const expire = (): void => {
      this.#idle.delete(remote);
      remote.terminate();
    };
    this.#idle.set(remote, backgroundTimer(expire, IDLE_MS));
  }
}
