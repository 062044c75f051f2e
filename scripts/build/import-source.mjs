import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { embedForEsbuild } from './embed.mjs';

const ROOT = path.resolve(import.meta.dirname, '../..');

/** Imports a TypeScript file, given from the project's root, with its embedded imports built. */
export async function importSource(file) {
  const outfile = path.join(ROOT, '.cache/source', `${file.replaceAll(/\W/g, '-')}.mjs`);
  await mkdir(path.dirname(outfile), { recursive: true });
  await build({
    entryPoints: [path.resolve(ROOT, file)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    plugins: [embedForEsbuild()],
  });
  return import(pathToFileURL(outfile).href);
}
