import type { Lot, LotResult } from '../../solvers/optimal/lot.js';
import type { SEAT_TASKS } from '../../solvers/optimal/seat.js';
import { Remote, type CallOptions } from '../../worker/remote.js';
import type { Script } from '../../worker/thread.js';

type Tasks = typeof SEAT_TASKS;

/** One worker of a crew. */
export class Member {
  readonly #remote: Remote;
  readonly #calls = new Set<Promise<unknown>>();
  #lastSearch: Promise<unknown> = Promise.resolve();

  constructor(script: Script) {
    this.#remote = new Remote('optimal', script);
  }

  get isAlive(): boolean {
    return this.#remote.isAlive;
  }

  async call<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    options: CallOptions,
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    const call = this.#remote.call<Awaited<ReturnType<Tasks[Task]>>>(task, input, options);
    this.#calls.add(call);
    try {
      return await call;
    } finally {
      this.#calls.delete(call);
    }
  }

  /** Callers take turns, a lot at a time. */
  search(lot: Lot, signal: AbortSignal): Promise<LotResult> {
    const result = this.#lastSearch.then(() => this.call('search', lot, { signal }));
    this.#lastSearch = result.catch(() => undefined);
    return result;
  }

  /** Aborted calls end first, because a browser may take seconds to terminate a busy worker. */
  async dismiss(): Promise<void> {
    await Promise.allSettled(this.#calls);
    this.#remote.terminate();
  }
}
