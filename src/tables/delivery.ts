import { abortError, CubeError, messageOf } from '../core/errors.js';
import { CHUNK_BYTES, type TableOptions, type TableSpec } from '../core/table.js';
import type { TaskContext } from '../core/task.js';
import { untilAborted } from '../util/abort.js';
import { ChunkCache } from './cache.js';
import { chunksOf, copyChecked, isIntact, type Bytes, type Chunk } from './chunks.js';
import { download } from './download.js';
import { inLanes } from './lanes.js';
import { takeTurn } from './lock.js';
import { release } from './release.js';

/** Fills one table's memory from the cache, then from a host, then from its generator. */
export class Delivery {
  readonly #spec: TableSpec;
  readonly #target: Uint8Array;
  readonly #control: TaskContext;
  readonly #missing: Set<Chunk>;
  #cache: ChunkCache | undefined;
  #endTurn: (() => void) | undefined;

  constructor(spec: TableSpec, target: Uint8Array, control: TaskContext) {
    this.#spec = spec;
    this.#target = target;
    this.#control = control;
    this.#missing = new Set(chunksOf(spec));
  }

  async fill(folder: string | undefined, upTo: TableOptions['upTo'] = 'generator'): Promise<void> {
    if (this.#missing.size === 0) {
      if (upTo !== 'generator') throw this.#unavailable('has no hashes to be checked by');
      return this.#generate();
    }
    await this.#withCache(async () => {
      if (await this.#completeFromCache()) return;
      if (upTo === 'cache') throw this.#unavailable('is not in the cache');
      if (this.#cache) this.#endTurn = await takeTurn(this.#spec, this.#control);
      // Whoever had the turn before us may have cached the rest.
      if (await this.#completeFromCache()) return;
      const failure = await this.#download(folder);
      if (!failure) return;
      if (upTo === 'host') throw failure;
      await this.#generate();
      await this.#checkAndSave();
    });
  }

  /** For a target that is already filled. */
  keep(): Promise<void> {
    return this.#withCache(() => this.#checkAndSave());
  }

  async #withCache(work: () => Promise<void>): Promise<void> {
    this.#cache = await this.#wait(ChunkCache.open());
    try {
      await work();
    } finally {
      void this.#cache?.flush().then(this.#endTurn);
      this.#cache?.close();
    }
  }

  /** Reads the cache only if it has an entry for every missing chunk, or if we have the turn. */
  async #completeFromCache(): Promise<boolean> {
    const cache = this.#cache;
    if (!cache) return false;
    const held = await this.#wait(cache.held(this.#missing));
    if (held.length < this.#missing.size && !this.#endTurn) return false;
    const reading = inLanes(held, async (chunk) => {
      const bytes = await cache.read(chunk);
      const usable = bytes && (await isIntact(chunk, bytes));
      await this.#control.checkpoint();
      if (usable) this.#place(chunk, bytes);
      if (bytes) release(bytes);
    });
    await this.#wait(reading);
    return this.#missing.size === 0;
  }

  /** Resolves with the reason, if it fails. What did arrive is cached for the next attempt. */
  async #download(folder: string | undefined): Promise<CubeError | undefined> {
    if (!folder) return this.#unavailable('has no host: set tables-url');
    const onChunk = (chunk: Chunk, bytes: Bytes): Promise<void> => {
      this.#place(chunk, bytes);
      return this.#save(chunk, bytes);
    };
    const { byteLength } = this.#spec;
    try {
      await download({ folder, chunks: [...this.#missing], byteLength, onChunk }, this.#control);
      return undefined;
    } catch (error) {
      if (this.#control.signal.aborted) throw abortError();
      return this.#unavailable(`could not be fetched from ${folder}: ${messageOf(error)}`);
    }
  }

  async #generate(): Promise<void> {
    this.#control.report({ phase: 'generate', fraction: 0 });
    await this.#spec.generate(this.#target.fill(0), this.#control);
  }

  async #checkAndSave(): Promise<void> {
    const saving = inLanes(chunksOf(this.#spec), async (chunk, scratch) => {
      await this.#control.checkpoint();
      await copyChecked(chunk, this.#target, scratch);
      await this.#save(chunk, scratch);
    });
    await this.#wait(saving);
  }

  #place(chunk: Chunk, bytes: Bytes): void {
    this.#target.set(bytes, chunk.offset);
    this.#missing.delete(chunk);
  }

  /** A small table's user need not wait for the disk; a large table's chunks must not pile up. */
  async #save(chunk: Chunk, bytes: Bytes): Promise<void> {
    const writing = this.#cache?.write(chunk, bytes);
    if (this.#spec.byteLength > CHUNK_BYTES) await writing;
  }

  #wait<T>(work: Promise<T>): Promise<T> {
    return untilAborted(work, this.#control.signal);
  }

  #unavailable(why: string): CubeError {
    return new CubeError('tables', `The table ${this.#spec.name} ${why}.`);
  }
}
