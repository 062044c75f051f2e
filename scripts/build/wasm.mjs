import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';

const CACHE = path.resolve(import.meta.dirname, '../../.cache/wasm');
const COMPILER = createRequire(import.meta.url).resolve('assemblyscript/bin/asc.js');

/** Compiles a file with the `asconfig.json` beside it, unless its folder is unchanged. */
export async function compileAssemblyScript(file) {
  const folder = path.dirname(file);
  const hash = createHash('sha256').update(path.basename(file));
  for (const name of (await readdir(folder)).sort()) {
    hash.update(await readFile(path.join(folder, name)));
  }
  const output = path.join(CACHE, `${hash.digest('hex')}.wasm`);
  if (!existsSync(output)) {
    // Written and then renamed, which is atomic, because tests compile in parallel.
    const partial = `${output}.${crypto.randomUUID()}.wasm`;
    await mkdir(CACHE, { recursive: true });
    await promisify(execFile)(process.execPath, [COMPILER, file, '-o', partial], { cwd: folder });
    await rename(partial, output);
  }
  return readFile(output);
}
