import { nodeModule } from '../core/node.js';
import { CHUNK_BYTES } from '../core/table.js';
import { isIntact, type Bytes, type Chunk } from './chunks.js';

export interface Transfer {
  readonly signal: AbortSignal;
  readonly cache?: RequestCache;
  /** Called whenever bytes arrive, with how much of the chunk is here, from 0 to 1. */
  readonly onBytes?: (fraction: number) => void;
}

/** gzip makes bytes that it cannot compress a little longer. */
const GZIP_OVERHEAD_BYTES = 2 ** 14;

/** Reads a stream to its end, unless it is longer than `limit`. */
async function readAll(
  stream: ReadableStream<Uint8Array>,
  limit: number,
  onBytes?: (length: number) => void,
): Promise<Bytes> {
  const bytes = new Uint8Array(limit);
  const reader = stream.getReader();
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (length + part.value.length > limit) {
      await reader.cancel();
      throw new Error('it is too long');
    }
    bytes.set(part.value, length);
    length += part.value.length;
    onBytes?.(length);
  }
  return bytes.subarray(0, length);
}

async function readBody(url: URL, chunk: Chunk, transfer: Transfer): Promise<Bytes> {
  const { signal, cache, onBytes } = transfer;
  const files = url.protocol === 'file:' ? nodeModule('node:fs/promises') : undefined;
  if (files) return files.readFile(url, { signal });
  const { ok, status, body, headers } = await fetch(url, { signal, cache });
  if (!ok || !body) throw new Error(`the status was ${status}`);
  const expected = Number(headers.get('Content-Length')) || chunk.length;
  return readAll(body, chunk.length + GZIP_OVERHEAD_BYTES, (length) =>
    onBytes?.(Math.min(length / expected, 1)),
  );
}

async function gunzip(bytes: Bytes, limit: number): Promise<Bytes> {
  // Node's web streams take longer to load than a chunk takes to unzip.
  const zlib = nodeModule('node:zlib');
  if (zlib) return zlib.gunzipSync(bytes, { maxOutputLength: limit, chunkSize: CHUNK_BYTES });
  const source = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return readAll(source.pipeThrough(new DecompressionStream('gzip')), limit);
}

/**
 * One chunk's verified bytes. Only the hash is trusted: a host may answer a missing file with a
 * page, or add a `Content-Encoding` that makes the browser unzip the chunk before we see it.
 */
export async function fetchChunk(folder: string, chunk: Chunk, transfer: Transfer): Promise<Bytes> {
  const url = new URL(folder);
  url.pathname += chunk.file;
  const body = await readBody(url, chunk, transfer);
  if (await isIntact(chunk, body)) return body;
  const bytes = await gunzip(body, chunk.length).catch(() => undefined);
  if (bytes && (await isIntact(chunk, bytes))) return bytes;
  throw new Error(`${chunk.file} is damaged, or is some other file`);
}
