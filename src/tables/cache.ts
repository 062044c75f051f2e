import { openDB, type IDBPDatabase } from 'idb';
import { untilAborted } from '../util/abort.js';
import type { Bytes, Chunk } from './chunks.js';

const DATABASE = 'n-cube-tables';
const STORE = 'chunks';
const OPEN_TIMEOUT_MS = 3000;
const REQUEST_TIMEOUT_MS = 15_000;

/** Keyed by offset and not by hash, so that a new version of a table replaces the old one. */
const keyOf = ({ table, offset }: Chunk): string => `${table}@${offset}`;

/**
 * Chunks kept in IndexedDB, the only storage that a plain `http:` page has. No method rejects or
 * hangs: a cache that is full, damaged or unresponsive acts as an empty one.
 */
export class ChunkCache {
  #database: IDBPDatabase | undefined;
  #writes: Promise<unknown> = Promise.resolve();

  /** `undefined` in Node, and where the browser denies storage. */
  static async open(): Promise<ChunkCache | undefined> {
    if (typeof indexedDB === 'undefined') return undefined;
    const cache = new ChunkCache();
    try {
      const opening = openDB(DATABASE, 1, {
        upgrade: (database) => void database.createObjectStore(STORE),
        blocking: () => cache.close(),
      });
      cache.#database = await untilAborted(opening, AbortSignal.timeout(OPEN_TIMEOUT_MS));
      return cache;
    } catch {
      return undefined;
    }
  }

  /** Those of the chunks that have an entry, whether or not it is intact. */
  async filterCached(chunks: Iterable<Chunk>): Promise<Chunk[]> {
    const keys = new Set(await this.#request((database) => database.getAllKeys(STORE)));
    return [...chunks].filter((chunk) => keys.has(keyOf(chunk)));
  }

  async read(chunk: Chunk): Promise<Bytes | undefined> {
    const value = await this.#request<unknown>((database) => database.get(STORE, keyOf(chunk)));
    return value instanceof Uint8Array ? (value as Bytes) : undefined;
  }

  /** The bytes are copied at once, so the caller may use them again without waiting. */
  async write(chunk: Chunk, bytes: Bytes): Promise<void> {
    const writing = this.#request((database) => {
      const transaction = database.transaction(STORE, 'readwrite');
      const putting = transaction.store.put(bytes, keyOf(chunk));
      // Otherwise it commits only when this thread, which is about to search, is next idle.
      transaction.commit();
      return Promise.all([putting, transaction.done]);
    });
    this.#writes = Promise.all([this.#writes, writing]);
    await writing;
  }

  /** Resolves when every write so far has ended. */
  async flush(): Promise<void> {
    await this.#writes;
  }

  /** Closes the database. Writes that have begun still finish. */
  close(): void {
    this.#database?.close();
    this.#database = undefined;
  }

  async #request<T>(send: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    if (!this.#database) return undefined;
    const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    try {
      return await untilAborted(send(this.#database), timeout);
    } catch {
      if (timeout.aborted) this.close();
      return undefined;
    }
  }
}
