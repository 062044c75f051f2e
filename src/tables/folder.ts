/** A folder of chunk files, as a host serves it. For Node only. */

import path from 'node:path';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import { chunksOf, copyChecked, type TableIdentity } from './chunks.js';
import { forEachConcurrent } from './concurrency.js';
import { fetchChunk } from './fetch-chunk.js';

const MANIFEST = 'manifest.json';
const CHUNK_FILE = /\.[\da-f]{16}\.gz$/;

/** Whether a table's name, or a chunk file's, is that of one of the optimal solver's tiers. */
export function isTier(name: string): boolean {
  return /^optimal-\d/.test(name);
}

export function folderUrl(folder: string): string {
  return pathToFileURL(path.join(folder, path.sep)).href;
}

const filesOf = (table: TableIdentity): string[] => chunksOf(table).map((chunk) => chunk.file);

/** Whether every chunk of the table is there and right. */
export async function hasTable(folder: string, table: TableIdentity): Promise<boolean> {
  const chunks = chunksOf(table);
  try {
    await forEachConcurrent(chunks, (chunk, into) =>
      fetchChunk(folderUrl(folder), chunk, { into }),
    );
    return chunks.length > 0;
  } catch {
    return false;
  }
}

/** Distance tables have few repeats, so Huffman coding alone often beats full deflate on them. */
async function compress(bytes: Uint8Array): Promise<Uint8Array> {
  const [huffman, full] = await Promise.all(
    [constants.Z_HUFFMAN_ONLY, constants.Z_DEFAULT_STRATEGY].map((strategy) =>
      promisify(gzip)(bytes, { strategy }),
    ),
  );
  return huffman.length <= full.length ? huffman : full;
}

/** Rejects with `tables` rather than write a chunk that does not match its hash. */
export async function writeTable(
  folder: string,
  table: TableIdentity,
  bytes: Uint8Array,
  onProgress?: (fraction: number) => void,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  let written = 0;
  await forEachConcurrent(chunksOf(table), async (chunk, scratch) => {
    await copyChecked(chunk, bytes, scratch);
    await writeFile(path.join(folder, chunk.file), await compress(scratch));
    written += chunk.length;
    onProgress?.(written / table.byteLength);
  });
}

export async function copyTable(from: string, to: string, table: TableIdentity): Promise<void> {
  for (const file of filesOf(table)) await copyFile(path.join(from, file), path.join(to, file));
}

/** Removes the chunks of every table but these and the tiers. */
export async function removeStale(folder: string, tables: readonly TableIdentity[]): Promise<void> {
  const wanted = new Set(tables.flatMap(filesOf));
  for (const file of await readdir(folder)) {
    if (CHUNK_FILE.test(file) && !wanted.has(file) && !isTier(file)) {
      await rm(path.join(folder, file));
    }
  }
}

/** The tables that the folder lists; none if it has no readable manifest. */
export async function readManifest(folder: string): Promise<TableIdentity[]> {
  try {
    const text = await readFile(path.join(folder, MANIFEST), 'utf8');
    return [...(JSON.parse(text) as { tables: TableIdentity[] }).tables];
  } catch {
    return [];
  }
}

/** Lists these tables, and those listed before whose files are still there. */
export async function writeManifest(
  folder: string,
  tables: readonly TableIdentity[],
): Promise<void> {
  const present = new Set(await readdir(folder));
  const byName = new Map(
    [...(await readManifest(folder)), ...tables].map((table) => [table.name, table]),
  );
  const entries = [...byName.values()]
    .map((table) => {
      const { name, byteLength, hashes } = table;
      return { name, byteLength, hashes, files: filesOf(table) };
    })
    .filter(({ files }) => files.every((file) => present.has(file)))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  await writeFile(path.join(folder, MANIFEST), `${JSON.stringify({ tables: entries }, null, 2)}\n`);
}
