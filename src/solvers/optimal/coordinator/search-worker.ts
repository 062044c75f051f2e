import type { Script } from '../../../core/coordinator.js';
import type { InputOf, ResultOf } from '../../../workers/protocol.js';
import { RemoteWorker, type CallOptions } from '../../../workers/remote-worker.js';
import type { BatchResult, SearchBatch } from '../search/batch.js';
import type { WORKER_TASKS } from '../worker-tasks.js';

type Tasks = typeof WORKER_TASKS;

/** One worker of a group, as seen from the calling thread. */
export class SearchWorker {
  readonly #remote: RemoteWorker<Tasks>;
  readonly #pendingCalls = new Set<Promise<unknown>>();
  #lastSearch: Promise<unknown> = Promise.resolve();

  constructor(script: Script) {
    this.#remote = new RemoteWorker('optimal', script);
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
    this.#pendingCalls.add(call);
    try {
      return await call;
    } finally {
      this.#pendingCalls.delete(call);
    }
  }

  /** Queues the batch: a worker searches one at a time, so concurrent solves interleave. */
  search(batch: SearchBatch, signal: AbortSignal): Promise<BatchResult> {
    const result = this.#lastSearch.then(() => this.call('search', batch, { signal }));
    this.#lastSearch = result.catch(() => undefined);
    return result;
  }

  /** Waits for aborted calls to end: a browser may take seconds to terminate a busy worker. */
  async terminate(): Promise<void> {
    await Promise.allSettled(this.#pendingCalls);
    this.#remote.terminate();
  }
}
