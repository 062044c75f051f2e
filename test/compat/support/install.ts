/** Before the tests: installs the packed tarball in a project outside the checkout. */

import { cp, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { npm } from './commands.js';

export default async function install({ provide }) {
  const folder = await realpath(await mkdtemp(path.join(tmpdir(), 'n-cube-compat-')));
  const remove = () => rm(folder, { recursive: true, force: true });
  const consumer = path.join(folder, 'consumer');
  try {
    await cp('test/compat/consumer', consumer, { recursive: true });
    await npm(consumer, 'ci', '--ignore-scripts');
    const packed = await npm('.', 'pack', '--ignore-scripts', '--pack-destination', folder);
    const tarball = path.join(folder, packed.trim().split('\n').at(-1));
    await npm(consumer, 'install', tarball);
    provide('consumer', consumer);
    provide('tarball', tarball);
  } catch (error) {
    await remove();
    throw error;
  }
  return remove;
}
