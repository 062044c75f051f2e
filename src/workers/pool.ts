/** The page's workers. Every program shares one limit on their number, and one queue. */

import type { Script } from '../core/coordinator.js';
import { abortError } from '../core/errors.js';
import { untilAborted } from '../util/abort.js';
import { clamp } from '../util/numbers.js';
import type { InputOf, Program, ResultOf } from './protocol.js';
import { RemoteWorker, type CallOptions } from './remote-worker.js';
import { TaskQueue, type QueueOptions } from './task-queue.js';
import { coreCount } from './thread.js';

const USUAL_WORKERS = clamp(coreCount(), 1, 4);
export const IDLE_MS = 20_000;

export type Timer = ReturnType<typeof setTimeout>;

/** A timer that does not keep Node running. */
export function backgroundTimer(action: () => void, delayMs: number): Timer {
  const timer = setTimeout(action, delayMs);
  (timer as { unref?(): void }).unref?.();
  return timer;
}

export interface RunOptions extends CallOptions, QueueOptions {
  /** Sets a task apart from others of its name whose limits, and so durations, differ. */
  readonly variant?: string;
}

interface IdleWorker {
  readonly pool: object;
  readonly remote: RemoteWorker<Program>;
  readonly timer: Timer;
}

const queue = new TaskQueue(USUAL_WORKERS);
/** The least recently used is first. */
const idleWorkers = new Set<IdleWorker>();

/** For a command, which unlike a page may use every core. */
export function setUsualWorkers(count: number): void {
  queue.usualSlots = count;
}

function takeIdle(worker: IdleWorker): RemoteWorker<Program> {
  clearTimeout(worker.timer);
  idleWorkers.delete(worker);
  return worker.remote;
}

/** Runs the tasks of one program. A worker runs one program, and one task at a time. */
export class Pool<Tasks extends Program> {
  readonly #program: string;
  readonly #script: Script;

  constructor(program: string, script: Script) {
    this.#program = program;
    this.#script = script;
  }

  /** Rejects as soon as the signal aborts; the worker stops the task in the background. */
  async run<Name extends keyof Tasks & string>(
    task: Name,
    input: InputOf<Tasks[Name]>,
    options: RunOptions,
  ): Promise<ResultOf<Tasks[Name]>> {
    const { signal, variant = '' } = options;
    if (signal?.aborted) throw abortError();
    const onProgress: CallOptions['onProgress'] = (progress) => {
      if (!signal?.aborted) options.onProgress?.(progress);
    };
    const work = async (): Promise<ResultOf<Tasks[Name]>> => {
      const remote = this.#takeWorker();
      try {
        return await remote.call(task, input, { ...options, onProgress });
      } finally {
        if (remote.isAlive) this.#markIdle(remote);
      }
    };
    return untilAborted(queue.run(`${this.#program} ${task} ${variant}`, options, work), signal);
  }

  /** Prefers the most recently used: it is likeliest to be warm, and the rest can expire. */
  #takeWorker(): RemoteWorker<Tasks> {
    const own = [...idleWorkers].findLast(({ pool, remote }) => pool === this && remote.isAlive);
    if (own) return takeIdle(own);
    for (const worker of idleWorkers) {
      if (queue.running + idleWorkers.size > queue.allSlots) takeIdle(worker).terminate();
    }
    return new RemoteWorker(this.#program, this.#script);
  }

  #markIdle(remote: RemoteWorker<Tasks>): void {
    const timer = backgroundTimer(() => takeIdle(worker).terminate(), IDLE_MS);
    const worker: IdleWorker = { pool: this, remote, timer };
    idleWorkers.add(worker);
  }
}
