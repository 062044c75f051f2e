import { CHUNK_BYTES } from '../core/table.js';
import { freeBuffer } from '../util/free-buffer.js';
import { nodeModule } from '../util/node.js';
import { isIntact, type Bytes, type Chunk } from './chunks.js';

export interface FetchOptions {
  /** The destination, which must have exactly the chunk's length. */
  readonly into: Bytes;
  readonly signal?: AbortSignal;
  readonly cache?: RequestCache;
  /** Called whenever bytes arrive, with their number and how much of the chunk is here, from 0 to 1. */
  readonly onBytes?: (count: number, fraction: number) => void;
}

const GZIP_SIGNATURE = [0x1f, 0x8b, 0x08];

/** A host that adds a `Content-Encoding` makes the browser unzip a chunk before we see it. */
function isGzip(head: ArrayLike<number>): boolean {
  return GZIP_SIGNATURE.every((byte, at) => head[at] === byte);
}

/** The stream's content, whether or not it is zipped. */
async function unzipped(stream: ReadableStream<Bytes>): Promise<ReadableStream<Bytes>> {
  const [probe, whole] = stream.tee();
  const reader = probe.getReader();
  const head: number[] = [];
  while (head.length < GZIP_SIGNATURE.length) {
    const { done, value } = await reader.read();
    if (done) break;
    head.push(...value.subarray(0, GZIP_SIGNATURE.length));
  }
  // This settles only when the other branch ends, which is where any failure shows.
  reader.cancel().catch(() => undefined);
  return isGzip(head) ? whole.pipeThrough(new DecompressionStream('gzip')) : whole;
}

/**
 * Fetches into `into`. Returns how many bytes there were, or a greater number if they do not fit.
 */
async function readHosted(
  url: URL,
  { into, signal, cache, onBytes }: FetchOptions,
): Promise<number> {
  const { ok, status, body } = await fetch(url, { signal, cache });
  if (!ok || !body) throw new Error(`the status was ${status}`);
  const reader = (await unzipped(body)).getReader();
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (length + part.value.length > into.length) return Infinity;
    into.set(part.value, length);
    length += part.value.length;
    onBytes?.(part.value.length, length / into.length);
  }
  return length;
}

/** The same for a `file:` URL in Node; `undefined` for any other. */
function readLocal(url: URL, { into }: FetchOptions): number | undefined {
  const [files, zlib] = [nodeModule('node:fs'), nodeModule('node:zlib')];
  if (url.protocol !== 'file:' || !files || !zlib) return undefined;
  const zipped = files.readFileSync(url);
  // The spare byte lets zlib see the end of the stream without allocating a second buffer.
  const bytes = zlib.gunzipSync(zipped, {
    maxOutputLength: into.length,
    chunkSize: CHUNK_BYTES + 1,
  });
  const { length } = bytes;
  into.set(bytes);
  freeBuffer(bytes);
  // Node reads a small file into a pooled buffer, which must not be freed.
  if (zipped.length === zipped.buffer.byteLength) freeBuffer(zipped);
  return length;
}

/** Rejects unless the hash is right. A status proves nothing: some hosts answer 200 to anything. */
export async function fetchChunk(
  folder: string,
  chunk: Chunk,
  options: FetchOptions,
): Promise<void> {
  const url = new URL(folder);
  url.pathname += chunk.file;
  const length = readLocal(url, options) ?? (await readHosted(url, options));
  if (length === chunk.length && (await isIntact(chunk, options.into))) return;
  throw new Error(`${chunk.file} is damaged, or is some other file`);
}
