import { untilAborted } from '../core/abort.js';
import type { Control } from '../core/job.js';
import { CHUNK_BYTES } from '../core/table.js';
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
const PROGRESS_STEP = 0.01;

/** Adds the chunks' shares up into `download` progress that never goes back. */
function progressOf(order: Order, control: Control): (chunk: Chunk, fraction: number) => void {
  const toCome = new Map(order.chunks.map((chunk) => [chunk, chunk.length]));
  let reported = -1;
  return (chunk, share) => {
    toCome.set(chunk, chunk.length * (1 - share));
    const fraction = 1 - [...toCome.values()].reduce((sum, n) => sum + n) / order.byteLength;
    if (reported >= 1 || fraction < Math.min(reported + PROGRESS_STEP, 1)) return;
    reported = fraction;
    control.report({ phase: 'download', fraction });
  };
}

/** Fetches chunks in parallel, and stops them all at the first that cannot be had. */
export async function download(order: Order, control: Control): Promise<void> {
  const requests = new AbortController();
  const { signal } = requests;
  const stop = (): void => requests.abort();
  const advance = progressOf(order, control);
  const stallMs = order.byteLength > CHUNK_BYTES ? LARGE_TABLE_STALL_MS : SMALL_TABLE_STALL_MS;
  // One timer for all, since a host may send its answers one after another.
  let watchdog = setTimeout(stop, stallMs);
  let hostHasTable = false;

  function onBytes(chunk: Chunk, fraction: number): void {
    if (signal.aborted) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(stop, stallMs);
    advance(chunk, fraction);
  }

  async function get(chunk: Chunk): Promise<void> {
    const transfer = { signal, onBytes: (fraction: number) => onBytes(chunk, fraction) };
    const bytes = await fetchChunk(order.folder, chunk, transfer).catch((error: unknown) => {
      if (!hostHasTable) throw error;
      return fetchChunk(order.folder, chunk, { ...transfer, cache: 'reload' });
    });
    hostHasTable = true;
    await control.checkpoint();
    signal.throwIfAborted();
    onBytes(chunk, 1);
    await order.onChunk(chunk, bytes);
  }

  try {
    await untilAborted(inLanes(order.chunks, get), control.signal);
  } catch (error) {
    throw signal.aborted ? new Error('the host stopped sending') : error;
  } finally {
    clearTimeout(watchdog);
    stop();
  }
}
