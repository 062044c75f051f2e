import type { Script } from '../core/coordinator.js';
import { abortError } from '../core/errors.js';
import { untilAborted } from '../util/abort.js';
import type { InputOf, Program, ResultOf } from './protocol.js';
import { Remote, type CallOptions } from './remote.js';
import { coreCount } from './thread.js';

const MOST_WORKERS = 4;
/** A task that has searched this long stops counting against the limit, so none waits on it. */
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
  readonly #idle = new Map<Remote<Tasks>, Timer>();
  readonly #waiting: (() => void)[] = [];
  #freeSlots = Math.min(coreCount(), MOST_WORKERS);

  constructor(program: string, script: Script) {
    this.#program = program;
    this.#script = script;
  }

  /** Rejects as soon as the signal aborts; the worker winds down in the background. */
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
    const leaveSlot = await this.#takeSlot();
    let remote: Remote<Tasks> | undefined;
    let patience = setTimeout(leaveSlot, LONG_TASK_MS);
    try {
      if (options.signal?.aborted) throw abortError();
      remote = this.#takeIdle() ?? new Remote(this.#program, this.#script);
      return await remote.call(task, input, {
        ...options,
        onProgress: (progress) => {
          // More workers would only load the same tables again.
          if (progress.phase !== 'search') {
            clearTimeout(patience);
            patience = setTimeout(leaveSlot, 4 * LONG_TASK_MS);
          }
          if (!options.signal?.aborted) options.onProgress?.(progress);
        },
      });
    } finally {
      clearTimeout(patience);
      if (remote?.isAlive) this.#rest(remote);
      leaveSlot();
    }
  }

  /** Resolves with the function that gives the slot up, which is safe to call twice. */
  async #takeSlot(): Promise<() => void> {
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

  /** The one used last is the warmest, and leaves the others to expire. */
  #takeIdle(): Remote<Tasks> | undefined {
    const remote = [...this.#idle.keys()].findLast((candidate) => candidate.isAlive);
    if (!remote) return undefined;
    clearTimeout(this.#idle.get(remote));
    this.#idle.delete(remote);
    return remote;
  }

  #rest(remote: Remote<Tasks>): void {
    const expire = (): void => {
      this.#idle.delete(remote);
      remote.terminate();
    };
    this.#idle.set(remote, backgroundTimer(expire, IDLE_MS));
  }
}
