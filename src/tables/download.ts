import type { TaskContext } from '../core/task.js';
import { untilAborted } from '../util/abort.js';
import { sum } from '../util/numbers.js';
import type { Bytes, Chunk } from './chunks.js';
import { forEachConcurrent } from './concurrency.js';
import { fetchChunk } from './fetch-chunk.js';

export interface DownloadRequest {
  readonly folder: string;
  readonly chunks: readonly Chunk[];
  /** The length of the whole table. Progress counts what is not among `chunks` as done. */
  readonly byteLength: number;
  readonly onChunk: (chunk: Chunk, bytes: Bytes) => Promise<void>;
  /** Called with the number of uncompressed bytes, whenever some arrive. */
  readonly onBytes?: (count: number) => void;
}

const STALL_TIMEOUT_MS = 15_000;
/** A download has stalled if fewer bytes than this arrive within the timeout. */
const MIN_PROGRESS_BYTES = 2 ** 14;
const PROGRESS_STEP = 0.01;

/** Reports a download's progress, and aborts its requests if it stalls. */
class DownloadMonitor {
  readonly #byteLength: number;
  readonly #context: TaskContext;
  readonly #remaining: Map<Chunk, number>;
  readonly #requests = new AbortController();
  /** One timer for all the chunks, since a host may send its responses one after another. */
  #stallTimer: ReturnType<typeof setTimeout> | undefined;
  #remainingAtLastReset = Infinity;
  #lastReport = -1;

  constructor({ chunks, byteLength }: DownloadRequest, context: TaskContext) {
    this.#byteLength = byteLength;
    this.#context = context;
    this.#remaining = new Map(chunks.map((chunk) => [chunk, chunk.length]));
    this.#resetStallTimer(sum(this.#remaining.values()));
  }

  get signal(): AbortSignal {
    return this.#requests.signal;
  }

  /** `chunkFraction` is how much of the chunk has arrived, from 0 to 1. */
  advance(chunk: Chunk, chunkFraction: number): void {
    if (this.signal.aborted) return;
    this.#remaining.set(chunk, chunk.length * (1 - chunkFraction));
    const remaining = sum(this.#remaining.values());
    const bytesSinceReset = Math.abs(this.#remainingAtLastReset - remaining);
    if (bytesSinceReset >= MIN_PROGRESS_BYTES) this.#resetStallTimer(remaining);
    const fraction = 1 - remaining / this.#byteLength;
    if (this.#lastReport === 1 || fraction < Math.min(this.#lastReport + PROGRESS_STEP, 1)) return;
    this.#lastReport = fraction;
    this.#context.report({ phase: 'download', fraction });
  }

  stop(): void {
    clearTimeout(this.#stallTimer);
    this.#requests.abort();
  }

  #resetStallTimer(remaining: number): void {
    this.#remainingAtLastReset = remaining;
    clearTimeout(this.#stallTimer);
    this.#stallTimer = setTimeout(() => this.stop(), STALL_TIMEOUT_MS);
  }
}

/**
 * Fetches chunks in parallel, and stops them all at the first failure. Once the host has sent a
 * good chunk, a failed one is first retried, past the HTTP cache.
 */
export async function download(request: DownloadRequest, context: TaskContext): Promise<void> {
  const monitor = new DownloadMonitor(request, context);
  const { signal } = monitor;
  let hostHasTable = false;

  async function get(chunk: Chunk, into: Bytes): Promise<void> {
    const onBytes = (count: number, fraction: number): void => {
      request.onBytes?.(count);
      monitor.advance(chunk, fraction);
    };
    const options = { into, signal, onBytes };
    await fetchChunk(request.folder, chunk, options).catch((error: unknown) => {
      if (!hostHasTable) throw error;
      return fetchChunk(request.folder, chunk, { ...options, cache: 'reload' });
    });
    hostHasTable = true;
    await context.checkpoint();
    signal.throwIfAborted();
    monitor.advance(chunk, 1);
    await request.onChunk(chunk, into);
  }

  try {
    await untilAborted(forEachConcurrent(request.chunks, get), context.signal);
  } catch (error) {
    throw signal.aborted ? new Error('the host stopped sending') : error;
  } finally {
    monitor.stop();
  }
}
