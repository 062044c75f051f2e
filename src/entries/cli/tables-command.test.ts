import path from 'node:path';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pinned } from '../../../test/support/pinned.js';
import { syntheticSpec } from '../../../test/support/synthetic-table.js';
import { chunksOf } from '../../tables/chunks.js';
import { hasTable, readManifest, writeManifest, writeTable } from '../../tables/folder.js';
import { runCommand } from './command.js';

let root, out, small, sources;

beforeEach(async () => {
  root = await mkdtemp(path.join(tmpdir(), 'n-cube-command-'));
  out = path.join(root, 'new/folder');
  const packaged = path.join(root, 'packaged');
  const made = await pinned(syntheticSpec('small', 100));
  small = made.spec;
  await writeTable(packaged, small, made.bytes);
  await writeManifest(packaged, [small]);
  const tiers = await Promise.all(
    [1, 2, 3].map(async (n) => (await pinned(syntheticSpec(`optimal-${n}`, n * 1000))).spec),
  );
  const generateTier = vi.fn(async (spec, context) => {
    const bytes = new Uint8Array(spec.byteLength);
    context.report({ phase: 'generate', fraction: 0.5 });
    await spec.generate(bytes, context);
    return bytes;
  });
  sources = { packaged, tiers, generateTier };
});

afterEach(() => rm(root, { recursive: true }));

async function run(...args) {
  const written = { stdout: '', stderr: '' };
  const stream = (name) => ({ write: (text) => (written[name] += text) });
  const code = await runCommand(args, sources, {
    stdout: stream('stdout'),
    stderr: stream('stderr'),
  });
  return { code, ...written };
}

const listed = async () => (await readManifest(out)).map(({ name }) => name);
const generated = () => sources.generateTier.mock.calls.map(([{ name }]) => name);

test('writes the small tables and two tiers, with progress', async () => {
  const { code, stderr } = await run('tables', '--out', out);
  expect(code).toBe(0);
  expect(stderr).toMatch(/optimal-2 \[#{15}-{15}\] +50% generating/);
  expect(await listed()).toEqual(['optimal-1', 'optimal-2', 'small']);
  const present = await Promise.all([small, ...sources.tiers].map((table) => hasTable(out, table)));
  expect(present).toEqual([true, true, true, false]);
});

test('--small writes no tier', async () => {
  expect((await run('tables', '--small', '--out', out)).code).toBe(0);
  expect(await listed()).toEqual(['small']);
});

test('a second run makes only what is damaged or new', async () => {
  await run('tables', '--out', out);
  await writeFile(path.join(out, chunksOf(sources.tiers[1])[0].file), 'damaged');
  expect((await run('tables', '--largest', `--out=${out}`)).code).toBe(0);
  expect(generated()).toEqual(['optimal-1', 'optimal-2', 'optimal-2', 'optimal-3']);
  expect(await listed()).toHaveLength(4);
});

test('can add the tiers to the package’s own folder, and then copies them from it', async () => {
  await run('tables', '--out', sources.packaged);
  await run('tables', '--out', out);
  expect(generated()).toEqual(['optimal-1', 'optimal-2']);
  expect(await readdir(out)).toEqual(await readdir(sources.packaged));
});

test('--help writes the usage and nothing else', async () => {
  expect(await run('--help')).toEqual({
    code: 0,
    stdout: expect.stringContaining('Usage:'),
    stderr: '',
  });
});

test.each([
  [[], 'Name a command'],
  [['shuffle'], '“shuffle”'],
  [['tables', '--out', 'a', '--small', '--largest'], 'not both'],
  [['tables'], 'Say where'],
  [['tables', '--out'], 'argument missing'],
  [['tables', '--out', 'a', 'b'], '“b”'],
  [['tables', '--all'], "'--all'"],
])('%j is a usage error', async (args, message) => {
  expect(await run(...args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('fails before any work if the folder cannot be made, or the package is damaged', async () => {
  const file = path.join(sources.packaged, chunksOf(small)[0].file);
  expect(await run('tables', '--out', file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(file),
  });
  for (const lost of [file, sources.packaged]) {
    await rm(lost, { recursive: true });
    expect(await run('tables', '--out', out)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Install the package again'),
    });
  }
  expect(generated()).toEqual([]);
});

test('does not write a tier that comes out wrong', async () => {
  sources.generateTier.mockResolvedValue(new Uint8Array(1000));
  expect(await run('tables', '--out', out)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('does not match'),
  });
  expect(await listed()).toEqual(['small']);
});
