/** Bundles the smallest app that uses the package, as a consumer would: with no special settings. */

import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as esbuild from 'esbuild';
import * as vite from 'vite';

const BUNDLERS = {
  esbuild: (entry, outdir) =>
    esbuild.build({
      entryPoints: [entry],
      outdir,
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      logOverride: { 'ignored-bare-import': 'error' },
    }),
  vite: (input, outDir) =>
    vite.build({
      root: path.dirname(input),
      configFile: false,
      logLevel: 'error',
      build: { outDir, rollupOptions: { input, output: { entryFileNames: '[name].js' } } },
    }),
};

/** Gives a temporary `folder` whose `n-cube.js` is the app, and a way to `remove` it. */
export async function bundleApp(bundler) {
  const root = mkdtempSync(path.join(os.tmpdir(), 'n-cube-app-'));
  const [entry, folder] = ['n-cube.js', 'out'].map((name) => path.join(root, name));
  mkdirSync(path.join(root, 'node_modules'));
  symlinkSync(
    path.dirname(import.meta.dirname),
    path.join(root, 'node_modules/n-cube'),
    'junction',
  );
  writeFileSync(entry, "import 'n-cube';");
  await BUNDLERS[bundler](entry, folder);
  return { folder, remove: () => rmSync(root, { recursive: true }) };
}
