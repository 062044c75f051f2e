import { abortError, CubeError, messageOf } from '../core/errors.js';
import { CHUNK_BYTES, type TableOptions, type TableSpec } from '../core/table.js';
import type { TaskContext } from '../core/task.js';
import { untilAborted } from '../util/abort.js';
import { freeBuffer } from '../util/free-buffer.js';
import { race, type Winner } from '../util/table-race.js';
import { DownloadBacklog } from './backlog.js';
import { ChunkCache } from './cache.js';
import { chunksOf, copyChecked, isIntact, type Bytes, type Chunk } from './chunks.js';
import { forEachConcurrent } from './concurrency.js';
import { download } from './download.js';
import { acquireLock } from './lock.js';

/** Few generators take less. */
const HEAD_START_MS = 240;

export function allocateTable({ name, byteLength }: TableSpec): Uint8Array {
  try {
    return new Uint8Array(byteLength);
  } catch (cause) {
    const size = `${Math.ceil(byteLength / 1e6)} MB`;
    throw new CubeError('out-of-memory', `There is no room for the table ${name} (${size}).`, {
      cause,
    });
  }
}

/** Fills one table's memory from the cache, or else from the sooner of a host and its generator. */
export class TableLoader {
  readonly #spec: TableSpec;
  readonly #target: Uint8Array;
  readonly #context: TaskContext;
  readonly #missing: Set<Chunk>;
  #cache: ChunkCache | undefined;
  #releaseLock: (() => void) | undefined;

  constructor(spec: TableSpec, target: Uint8Array, context: TaskContext) {
    this.#spec = spec;
    this.#target = target;
    this.#context = context;
    this.#missing = new Set(chunksOf(spec));
  }

  async fill(folder: string | undefined, upTo: TableOptions['upTo'] = 'generator'): Promise<void> {
    if (this.#missing.size === 0) {
      if (upTo !== 'generator') throw this.#unavailable('has no hashes to be checked by');
      return this.#generate(this.#target.fill(0), this.#context);
    }
    await this.#withCache(async () => {
      if (await this.#completeFromCache()) return;
      if (upTo === 'cache') throw this.#unavailable('is not in the cache');
      if (this.#cache) this.#releaseLock = await acquireLock(this.#spec, this.#context);
      // The previous holder of the lock may have cached the rest.
      if (await this.#completeFromCache()) return;
      if (upTo === 'host') return this.#download(folder, this.#context);
      if ((await this.#downloadOrGenerate(folder)) === 'generate') await this.#checkAndSave();
    });
  }

  /** Checks and caches a target that is already filled. */
  verifyAndCache(): Promise<void> {
    return this.#withCache(() => this.#checkAndSave());
  }

  async #withCache(work: () => Promise<void>): Promise<void> {
    this.#cache = await this.#untilAborted(ChunkCache.open());
    try {
      await work();
    } finally {
      void this.#cache?.flush().then(this.#releaseLock);
      this.#cache?.close();
    }
  }

  /**
   * Returns whether the table is now complete. A partly cached table is read only with the lock
   * held, since another tab may still be writing it.
   */
  async #completeFromCache(): Promise<boolean> {
    const cache = this.#cache;
    if (!cache) return false;
    const cached = await this.#untilAborted(cache.filterCached(this.#missing));
    if (cached.length < this.#missing.size && !this.#releaseLock) return false;
    const reading = forEachConcurrent(cached, async (chunk) => {
      const bytes = await cache.read(chunk);
      const usable = bytes && (await isIntact(chunk, bytes));
      await this.#context.checkpoint();
      if (usable) this.#copyIn(chunk, bytes);
      if (bytes) freeBuffer(bytes);
    });
    await this.#untilAborted(reading);
    return this.#missing.size === 0;
  }

  async #downloadOrGenerate(folder: string | undefined): Promise<Winner> {
    const backlog = new DownloadBacklog();
    const download = (context: TaskContext): Promise<void> =>
      this.#download(folder, context, (count) => backlog.add(count));
    const generate = async (context: TaskContext): Promise<void> => {
      // Memory of its own, since chunks may be arriving in the target.
      const scratch = allocateTable(this.#spec);
      try {
        await this.#generate(scratch, backlog.yieldingTo(context));
        this.#target.set(scratch);
      } finally {
        freeBuffer(scratch);
      }
    };
    return race({ download, generate, folder, headStartMs: HEAD_START_MS }, this.#context);
  }

  /** If it fails, the chunks that did arrive are cached for the next attempt. */
  async #download(
    folder: string | undefined,
    context: TaskContext,
    onBytes?: (count: number) => void,
  ): Promise<void> {
    if (!folder) throw this.#unavailable('has no host: set tables-url');
    const onChunk = (chunk: Chunk, bytes: Bytes): Promise<void> => {
      this.#copyIn(chunk, bytes);
      return this.#save(chunk, bytes);
    };
    const { byteLength } = this.#spec;
    try {
      await download({ folder, chunks: [...this.#missing], byteLength, onChunk, onBytes }, context);
    } catch (error) {
      if (context.signal.aborted) throw abortError();
      throw this.#unavailable(`could not be fetched from ${folder}: ${messageOf(error)}`);
    }
  }

  async #generate(zeroed: Uint8Array, context: TaskContext): Promise<void> {
    context.report({ phase: 'generate', fraction: 0 });
    await this.#spec.generate(zeroed, context);
  }

  async #checkAndSave(): Promise<void> {
    const saving = forEachConcurrent(chunksOf(this.#spec), async (chunk, scratch) => {
      await this.#context.checkpoint();
      await copyChecked(chunk, this.#target, scratch);
      await this.#save(chunk, scratch);
    });
    await this.#untilAborted(saving);
  }

  #copyIn(chunk: Chunk, bytes: Bytes): void {
    this.#target.set(bytes, chunk.offset);
    this.#missing.delete(chunk);
  }

  /**
   * Waits for the write only if the table has several chunks, so that they do not pile up in
   * memory.
   */
  async #save(chunk: Chunk, bytes: Bytes): Promise<void> {
    const writing = this.#cache?.write(chunk, bytes);
    if (this.#spec.byteLength > CHUNK_BYTES) await writing;
  }

  #untilAborted<T>(work: Promise<T>): Promise<T> {
    return untilAborted(work, this.#context.signal);
  }

  #unavailable(reason: string): CubeError {
    return new CubeError('tables', `The table ${this.#spec.name} ${reason}.`);
  }
}
