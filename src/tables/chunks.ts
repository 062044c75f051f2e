import { sha256 } from '@noble/hashes/sha2.js';
import { CubeError } from '../core/errors.js';
import { CHUNK_BYTES, type TableSpec } from '../core/table.js';
import { nodeModule } from '../util/node.js';

/** All that is needed to find a table and to check it. */
export type TableIdentity = Omit<TableSpec, 'generate'>;

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Chunk {
  readonly table: string;
  /** Where it starts in the table. */
  readonly offset: number;
  readonly length: number;
  readonly hash: string;
  /** Its name on a host. Other bytes get another name, so a host may cache it for ever. */
  readonly file: string;
}

const HASH_DIGITS_IN_NAME = 16;

/** A table's chunks, or none if its hashes are not pinned. */
export function chunksOf({ name, byteLength, hashes = [] }: TableIdentity): Chunk[] {
  if (hashes.length > 0 && hashes.length !== Math.ceil(byteLength / CHUNK_BYTES)) {
    throw new CubeError('tables', `The hashes of the table ${name} do not fit its length.`);
  }
  return hashes.map((hash, index) => ({
    table: name,
    offset: index * CHUNK_BYTES,
    length: Math.min(CHUNK_BYTES, byteLength - index * CHUNK_BYTES),
    hash,
    file: `${name}.${hash.slice(0, HASH_DIGITS_IN_NAME)}.gz`,
  }));
}

async function hashOf(bytes: Bytes): Promise<string> {
  // Unlike Web Crypto, Node's own hash makes no copy.
  const nodeHash = nodeModule('node:crypto')?.createHash('sha256');
  if (nodeHash) return nodeHash.update(bytes).digest('hex');
  // A plain `http:` page has no `crypto.subtle`.
  const { subtle } = crypto as Partial<typeof crypto>;
  const digest = subtle ? new Uint8Array(await subtle.digest('SHA-256', bytes)) : sha256(bytes);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function isIntact(chunk: Chunk, bytes: Bytes): Promise<boolean> {
  return bytes.length === chunk.length && (await hashOf(bytes)) === chunk.hash;
}

/**
 * Copies a chunk out of its table, and checks its hash. The copy is needed because shared memory
 * can be neither hashed nor stored.
 */
export async function copyChecked(chunk: Chunk, table: Uint8Array, into: Bytes): Promise<void> {
  into.set(table.subarray(chunk.offset, chunk.offset + chunk.length));
  if (await isIntact(chunk, into)) return;
  throw new CubeError('tables', `The generated table ${chunk.table} does not match its hashes.`);
}
