import { freeBuffer } from '../util/free-buffer.js';
import type { Bytes, Chunk } from './chunks.js';

/** How many chunks are processed at once. It bounds the memory needed beyond the table itself. */
const CONCURRENCY = 4;

/**
 * Visits the chunks a few at a time. After a failure it starts no more, and rejects at once.
 * `scratch` is as long as the chunk, and is used again once the visit ends.
 */
export async function forEachConcurrent(
  chunks: Iterable<Chunk>,
  visit: (chunk: Chunk, scratch: Bytes) => Promise<void>,
): Promise<void> {
  const queue = [...chunks].reverse();
  async function drainQueue(): Promise<void> {
    let scratch = new Uint8Array(0);
    for (let chunk = queue.pop(); chunk; chunk = queue.pop()) {
      if (scratch.length !== chunk.length) scratch = new Uint8Array(chunk.length);
      await visit(chunk, scratch);
    }
    freeBuffer(scratch);
  }
  try {
    await Promise.all(Array.from({ length: CONCURRENCY }, drainQueue));
  } finally {
    queue.length = 0;
  }
}
