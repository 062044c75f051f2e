import path from 'node:path';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { pinned } from '../../test/support/pinned.js';
import { hasSyntheticBytes, syntheticSpec } from '../../test/support/synthetic-table.js';
import { CHUNK_BYTES } from '../core/table.js';
import { createTaskContext } from '../workers/task-context.js';
import * as chunkFolder from './folder.js';
import { createJob } from './store.js';

const { folderUrl, hasTable, readManifest, removeStale, writeManifest, writeTable } = chunkFolder;

let folder;
let progress;
beforeEach(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'n-cube tables #'));
  progress = [];
});
afterEach(() => rm(folder, { recursive: true }));

function job(signal = new AbortController().signal) {
  const context = createTaskContext(signal, (report) => progress.push(report));
  return createJob(context, folderUrl(folder));
}

const phases = () => [...new Set(progress.map(({ phase }) => phase))];

async function hosted(name, byteLength) {
  const { spec, bytes } = await pinned(syntheticSpec(name, byteLength));
  await writeTable(folder, spec, bytes);
  return spec;
}

describe('a table', () => {
  test('comes from a file: URL into shared memory, and touches nothing around it', async () => {
    const spec = await hosted('two-chunks', CHUNK_BYTES + 1000);
    const memory = new Uint8Array(new SharedArrayBuffer(spec.byteLength + 2)).fill(7);
    const into = memory.subarray(1, -1);
    expect((await job().table(spec, { into, upTo: 'host' })) === into).toBe(true);
    expect([memory[0], hasSyntheticBytes(into), memory.at(-1)]).toEqual([7, true, 7]);
    expect(phases()).toEqual(['download']);
    expect(progress.at(-1).fraction).toBe(1);
  });

  test('is generated once for concurrent callers, and is then in memory', async () => {
    const { spec } = await pinned(syntheticSpec('small', 1000));
    const [first, second] = await Promise.all([job().table(spec), job().table(spec)]);
    expect(hasSyntheticBytes(first)).toBe(true);
    expect(second).toBe(first);
    expect(await job().table(spec, { upTo: 'cache', into: new Uint8Array(1000) })).toEqual(first);
    expect(progress.filter(({ fraction }) => fraction === 1)).toHaveLength(1);
  });

  test('is generated into zeroed memory', async () => {
    const { spec } = await pinned(syntheticSpec('small', 1000));
    expect(
      hasSyntheticBytes(await job().table(spec, { into: new Uint8Array(1000).fill(255) })),
    ).toBe(true);
  });

  test('stops at upTo, without failing other callers', async () => {
    const spec = await hosted('small', 1000);
    const [cached, fetched] = await Promise.allSettled([
      job().table(spec, { upTo: 'cache' }),
      job().table(spec),
    ]);
    expect(cached.reason.code).toBe('tables');
    expect(hasSyntheticBytes(fetched.value)).toBe(true);
    const absent = (await pinned(syntheticSpec('absent', 1000))).spec;
    await expect(job().table(absent, { upTo: 'host' })).rejects.toMatchObject({ code: 'tables' });
    expect(phases()).toEqual(['download']);
  });

  test('is only generated until its hashes are pinned', async () => {
    expect(hasSyntheticBytes(await job().table(syntheticSpec('unpinned', 1000)))).toBe(true);
  });

  test('is refused if it does not match its hashes', async () => {
    const { spec, bytes } = await pinned(syntheticSpec('small', 1000));
    await job().keep(spec, bytes);
    bytes[500] ^= 1;
    const wrong = { ...spec, generate: async (target) => target.set(bytes) };
    const tooFewHashes = { ...spec, byteLength: CHUNK_BYTES + 1 };
    for (const attempt of [
      () => job().keep(spec, bytes),
      () => job().table(wrong),
      () => job().table(tooFewHashes),
      () => writeTable(folder, spec, bytes),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ code: 'tables' });
    }
    expect(await readdir(folder)).toEqual([]);
  });

  test('that cannot be allocated is out-of-memory', async () => {
    await expect(job().table(syntheticSpec('vast', 2 ** 52))).rejects.toMatchObject({
      code: 'out-of-memory',
    });
  });

  test('is not loaded for an aborted job', async () => {
    const loading = job(AbortSignal.abort()).table(await hosted('small', 1000));
    await expect(loading).rejects.toMatchObject({ name: 'AbortError' });
    expect(progress).toEqual([]);
  });
});

describe('a folder', () => {
  test('has a table only while its chunks are right', async () => {
    const spec = await hosted('small', 1000);
    expect(await hasTable(folder, spec)).toBe(true);
    await writeFile(path.join(folder, (await readdir(folder))[0]), 'something else');
    expect(await hasTable(folder, spec)).toBe(false);
  });

  test('loses its stale chunks, and keeps tiers and other files', async () => {
    await writeManifest(folder, [await hosted('optimal-30', 100), await hosted('gone', 100)]);
    await hosted('small', 999);
    const current = await hosted('small', 1000);
    await writeFile(path.join(folder, 'notes.gz'), '');
    await removeStale(folder, [current]);
    await writeManifest(folder, [current]);
    const listed = await readManifest(folder);
    expect(listed.map(({ name }) => name)).toEqual(['optimal-30', 'small']);
    expect((await readdir(folder)).sort()).toEqual(
      ['manifest.json', 'notes.gz', ...listed.flatMap(({ files }) => files)].sort(),
    );
  });
});
