import type { Script } from '../../../core/coordinator.js';
import type { InputOf, ResultOf } from '../../../workers/protocol.js';
import { Remote, type CallOptions } from '../../../workers/remote.js';
import type { Lot, LotResult } from '../lot.js';
import type { SEAT_TASKS } from '../seat.js';

type Tasks = typeof SEAT_TASKS;

/** One worker of a crew. */
export class Member {
  readonly #remote: Remote<Tasks>;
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
    input: InputOf<Tasks[Task]>,
    options: CallOptions,
  ): Promise<ResultOf<Tasks[Task]>> {
    const call = this.#remote.call(task, input, options);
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
