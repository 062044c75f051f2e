import { cp, mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, inject, test } from 'vitest';
import { STORED_TIERS } from '../../src/solvers/optimal/tiers.js';
import { bin, npm, run } from './support/commands.js';
import { INSTALLED } from './support/site.js';

const consumer = inject('consumer');
const tarball = inject('tarball');

const readJSON = async (file) => JSON.parse(await readFile(path.join(INSTALLED, file), 'utf8'));

test('the tarball is under 15 MB', async () => {
  expect((await stat(tarball)).size).toBeLessThan(15e6);
});

test('packing leaves out the optimal tiers, and no other table', async () => {
  const folder = path.join(consumer, '../with-tiers');
  const { name, version, files } = await readJSON('package.json');
  const small = (await readdir('dist/tables')).filter(
    (file) => !STORED_TIERS.some((tier) => file.startsWith(`${tier.name}.`)),
  );
  await mkdir(folder);
  await cp(path.join(INSTALLED, 'dist/tables'), path.join(folder, 'dist/tables'), {
    recursive: true,
  });
  await writeFile(path.join(folder, 'package.json'), JSON.stringify({ name, version, files }));
  for (const tier of STORED_TIERS) {
    await writeFile(path.join(folder, `dist/tables/${tier.name}.0123456789abcdef.gz`), '');
  }
  const listing = JSON.parse(await npm(folder, 'pack', '--dry-run', '--json'));
  const packed = Object.values(listing)[0].files.map((file) => path.basename(file.path));
  expect(packed.sort()).toEqual([...small, 'package.json'].sort());
});

test('publint finds nothing', async () => {
  expect(await run('.', bin('publint'), 'run', tarball, '--strict')).toContain('All good');
});

test('the types resolve in every ES module setting', async () => {
  await expect(run('.', bin('attw'), tarball, '--profile', 'esm-only')).resolves.toContain(
    'n-cube',
  );
});

test('the types need no package’s but Lit’s, with skipLibCheck off', async () => {
  const files = await run(consumer, bin('tsc'), '--project', 'types', '--listFiles');
  expect(files).toContain('n-cube/dist/types/entries/index.d.ts');
  expect(files).not.toMatch(/node_modules\/(@types\/(?!trusted-types)|three|vue|svelte)/);
});

test('the custom elements manifest is where package.json says', async () => {
  const { modules } = await readJSON((await readJSON('package.json')).customElements);
  expect(modules[0].exports).toContainEqual(expect.objectContaining({ name: 'n-cube' }));
});

test('every entry imports in Node, which solves and then exits', async () => {
  expect(JSON.parse(await run(consumer, 'node', 'node.js'))).toEqual({
    elements: ['function', 'function', 'function'],
    cube: true,
    pyraminx: true,
    picture: '<svg',
  });
});

test('the element mounts and moves in jsdom', async () => {
  const outcome = JSON.parse(await run(consumer, 'node', 'jsdom.js'));
  expect(outcome).toEqual({ moves: 'R U F', error: null, hasPlay: true });
});

test('the command is installed', async () => {
  expect(await run(consumer, bin('n-cube'), '--help')).toContain('Usage: n-cube tables');
});
