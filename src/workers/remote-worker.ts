import type { Script } from '../core/coordinator.js';
import { abortError, CubeError } from '../core/errors.js';
import type { Progress } from '../core/solution.js';
import {
  deserializeError,
  type InputOf,
  type Program,
  type ResultOf,
  type WorkerReply,
} from './protocol.js';
import { tableExchange, type TablePeer } from './table-exchange.js';
import { startThread, type Thread } from './thread.js';

export interface CallOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly tablesUrl?: string;
  /** Ports in the input, which move to the worker. */
  readonly transfer?: MessagePort[];
}

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: Error): void;
  readonly onProgress: CallOptions['onProgress'];
}

/** How long an aborted task has to stop before its worker is terminated and its tables lost. */
const ABORT_GRACE_MS = 500;

/** A worker that runs one program, as seen from the thread that started it. */
export class RemoteWorker<Tasks extends Program> {
  readonly #program: string;
  readonly #thread: Thread;
  readonly #calls = new Map<number, PendingCall>();
  readonly #peer: TablePeer = {
    give: (key, bytes) => this.#thread.post({ kind: 'table', key, bytes }),
    report: (progress) => this.#calls.forEach((call) => call.onProgress?.(progress)),
  };
  #nextId = 0;
  #failure: Error | undefined;

  constructor(program: string, script: Script) {
    this.#program = program;
    this.#thread = startThread(script, {
      onReply: (reply) => this.#receive(reply),
      onCrash: (error) => this.terminate(error),
    });
    this.#thread.setBusy(false);
  }

  get isAlive(): boolean {
    return !this.#failure;
  }

  /** Settles only once the worker has finished with the task, also after an abort. */
  async call<Name extends keyof Tasks & string>(
    task: Name,
    input: InputOf<Tasks[Name]>,
    options: CallOptions = {},
  ): Promise<ResultOf<Tasks[Name]>> {
    const { signal, onProgress, tablesUrl, transfer } = options;
    if (this.#failure) throw this.#failure;
    if (signal?.aborted) throw abortError();
    const id = this.#nextId++;
    let graceTimer: ReturnType<typeof setTimeout> | undefined;
    const abort = (): void => {
      this.#thread.post({ kind: 'abort', id });
      graceTimer = setTimeout(() => this.#forceAbort(id), ABORT_GRACE_MS);
    };
    signal?.addEventListener('abort', abort);
    try {
      return await new Promise<ResultOf<Tasks[Name]>>((resolve, reject) => {
        this.#calls.set(id, { resolve, reject, onProgress });
        this.#thread.setBusy(true);
        this.#thread.post(
          { kind: 'run', id, program: this.#program, task, input, tablesUrl },
          transfer,
        );
      });
    } finally {
      clearTimeout(graceTimer);
      signal?.removeEventListener('abort', abort);
      this.#calls.delete(id);
      this.#thread.setBusy(this.#calls.size > 0);
    }
  }

  terminate(reason: Error = new CubeError('worker', 'The worker was stopped.')): void {
    this.#failure ??= reason;
    this.#thread.terminate();
    tableExchange.leave(this.#peer);
    for (const call of this.#calls.values()) call.reject(this.#failure);
  }

  /** Terminates the worker of a task that ignored its abort. Its other calls fail as in a crash. */
  #forceAbort(id: number): void {
    this.#calls.get(id)?.reject(abortError());
    this.terminate();
  }

  #receive(reply: WorkerReply): void {
    if (!this.isAlive) return;
    if (reply.kind === 'want-table') tableExchange.request(this.#peer, reply.key);
    else if (reply.kind === 'table') tableExchange.deliver(reply.key, reply.bytes);
    else if (reply.kind === 'progress') {
      tableExchange.relay(this.#peer, reply.progress);
      this.#calls.get(reply.id)?.onProgress?.(reply.progress);
    } else if (reply.kind === 'result') this.#calls.get(reply.id)?.resolve(reply.result);
    else this.#calls.get(reply.id)?.reject(deserializeError(reply.failure));
  }
}
