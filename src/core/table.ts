import type { TaskContext } from './task.js';

/** A table is stored, fetched and checked in pieces of this size. The last may be shorter. */
export const CHUNK_BYTES = 4 * 2 ** 20;

/** A precomputed table that comes out the same, byte for byte, on every machine. */
export interface TableSpec {
  readonly name: string;
  readonly byteLength: number;
  /** The SHA-256 of each uncompressed chunk, in hex. Until they are pinned it is only generated. */
  readonly hashes: readonly string[] | undefined;
  /** Fills `target`, which is zeroed and `byteLength` long, reporting `generate` progress. */
  generate(target: Uint8Array, context: TaskContext): Promise<void>;
}

export interface TableOptions {
  /** Where to put the table, such as a view of WebAssembly memory. It may be shared. */
  readonly into?: Uint8Array;
  /** The last source to try. `cache` touches no network, and `host` never generates. */
  readonly upTo?: 'cache' | 'host' | 'generator';
}
