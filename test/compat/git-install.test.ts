import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { useChromium } from './support/chromium.js';
import { npm, run } from './support/commands.js';
import { expectWorks } from './support/proofs.js';
import { INSTALLED, openWithScriptTag } from './support/site.js';

/** npm installs every development package, and builds with no cache. */
const INSTALL_MS = 900_000;

const newTab = useChromium();

/** A repository of the files as they are now, committed or not. */
async function snapshot(folder) {
  const skipped = ['.git', ...(await readFile('.gitignore', 'utf8')).split('\n')];
  for (const name of await readdir('.')) {
    if (!skipped.includes(name)) await cp(name, path.join(folder, name), { recursive: true });
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(folder, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'Snapshot');
}

const builtFiles = async (folder) =>
  (await readdir(path.join(folder, 'dist'), { recursive: true })).sort();

test('an install from git builds what the tarball holds', { timeout: INSTALL_MS }, async () => {
  const [repository, project] = ['repository', 'from-git'].map((name) =>
    path.join(inject('consumer'), '..', name),
  );
  await snapshot(repository);
  await mkdir(project);
  await writeFile(path.join(project, 'package.json'), '{ "private": true }');
  await npm(project, 'install', `git+${pathToFileURL(repository)}`);

  // A script's or a table's name has its hash, so equal names are equal contents.
  const installed = path.join(project, 'node_modules/n-cube');
  expect(await builtFiles(installed)).toEqual(await builtFiles(INSTALLED));
  const tab = await newTab();
  await openWithScriptTag(tab, '<n-cube></n-cube>', installed);
  await expectWorks(tab);
});
