/** What the commands need on a fresh clone. It imports no package, since none may be there. */

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

process.chdir(path.resolve(import.meta.dirname, '..'));

const readJSON = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Runs a command, and ends this process if it fails. */
export function run(command) {
  console.log(`\n$ ${command}`);
  const PATH = [path.resolve('node_modules/.bin'), process.env.PATH].join(path.delimiter);
  const { status } = spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, PATH },
  });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled([folder, { version, optional }]) {
  const manifest = path.join(folder, 'package.json');
  return existsSync(manifest) ? readJSON(manifest).version === version : optional;
}

export function ensurePackages() {
  const locked = Object.entries(readJSON('package-lock.json').packages);
  // No dependency needs its install script, and ours would only build twice.
  if (!locked.every(isInstalled)) run('npm ci --ignore-scripts --include=dev');
}
