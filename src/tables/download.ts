import { CHUNK_BYTES } from '../core/table.js';
import type { TaskContext } from '../core/task.js';
import { untilAborted } from '../util/abort.js';
import { sum } from '../util/numbers.js';
import type { Bytes, Chunk } from './chunks.js';
import { fetchChunk } from './fetch-chunk.js';
import { inLanes } from './lanes.js';

export interface Order {
  readonly folder: string;
  readonly chunks: readonly Chunk[];
  /** Of the whole table. What is not among `chunks` counts as done. */
  readonly byteLength: number;
  readonly onChunk: (chunk: Chunk, bytes: Bytes) => Promise<void>;
}

/** A small table is quick to generate, so its host gets less time. */
const SMALL_TABLE_STALL_MS = 3000;
const LARGE_TABLE_STALL_MS = 15_000;
/** Fewer bytes than this in that time is a stall too. */
const LEAST_BYTES = 2 ** 14;
const PROGRESS_STEP = 0.01;

/** Reports how a download is going, and aborts its requests when it is not going at all. */
class Monitor {
  readonly #byteLength: number;
  readonly #control: TaskContext;
  readonly #toCome: Map<Chunk, number>;
  readonly #requests = new AbortController();
  /** One for all the chunks, since a host may send its answers one after another. */
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #toComeAtLastReprieve = Infinity;
  #reported = -1;

  constructor({ chunks, byteLength }: Order, control: TaskContext) {
    this.#byteLength = byteLength;
    this.#control = control;
    this.#toCome = new Map(chunks.map((chunk) => [chunk, chunk.length]));
    this.#reprieve(sum(this.#toCome.values()));
  }

  get signal(): AbortSignal {
    return this.#requests.signal;
  }

  /** `share` is how much of the chunk has arrived, from 0 to 1. */
  advance(chunk: Chunk, share: number): void {
    if (this.signal.aborted) return;
    this.#toCome.set(chunk, chunk.length * (1 - share));
    const toCome = sum(this.#toCome.values());
    if (Math.abs(this.#toComeAtLastReprieve - toCome) >= LEAST_BYTES) this.#reprieve(toCome);
    const fraction = 1 - toCome / this.#byteLength;
    if (this.#reported === 1 || fraction < Math.min(this.#reported + PROGRESS_STEP, 1)) return;
    this.#reported = fraction;
    this.#control.report({ phase: 'download', fraction });
  }

  stop(): void {
    clearTimeout(this.#watchdog);
    this.#requests.abort();
  }

  #reprieve(toCome: number): void {
    const stallMs = this.#byteLength > CHUNK_BYTES ? LARGE_TABLE_STALL_MS : SMALL_TABLE_STALL_MS;
    this.#toComeAtLastReprieve = toCome;
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.stop(), stallMs);
  }
}

/** Fetches chunks in parallel, and stops them all at the first that cannot be had. */
export async function download(order: Order, control: TaskContext): Promise<void> {
  const monitor = new Monitor(order, control);
  const { signal } = monitor;
  let hostHasTable = false;

  async function get(chunk: Chunk, into: Bytes): Promise<void> {
    const transfer = { into, signal, onBytes: (share: number) => monitor.advance(chunk, share) };
    await fetchChunk(order.folder, chunk, transfer).catch((error: unknown) => {
      if (!hostHasTable) throw error;
      return fetchChunk(order.folder, chunk, { ...transfer, cache: 'reload' });
    });
    hostHasTable = true;
    await control.checkpoint();
    signal.throwIfAborted();
    monitor.advance(chunk, 1);
    await order.onChunk(chunk, into);
  }

  try {
    await untilAborted(inLanes(order.chunks, get), control.signal);
  } catch (error) {
    throw signal.aborted ? new Error('the host stopped sending') : error;
  } finally {
    monitor.stop();
  }
}
