/**
 * Packs what `n-cube tables` writes as a companion package for an npm CDN, and prints the
 * tarball's path. Build first. Tiers that are in `dist/tables/` are copied, and others generated.
 */

import { execFileSync, execSync } from 'node:child_process';
import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';

/** The most that jsDelivr serves from one package. */
const LIMIT_BYTES = 150e6;

const { name, version, license, bin } = JSON.parse(await readFile('package.json', 'utf8'));
const companion = {
  name: `${name}-tables`,
  version,
  description: `The solver tables of ${name} ${version}, for its tables-url attribute`,
  license,
};
const folder = path.resolve('.cache', companion.name);

await rm(folder, { recursive: true, force: true });
execFileSync(process.execPath, [bin[name], 'tables', '--out', folder], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
await writeFile(path.join(folder, 'package.json'), `${JSON.stringify(companion, null, 2)}\n`);
await copyFile('LICENSE', path.join(folder, 'LICENSE'));

const [packed] = JSON.parse(execSync('npm pack --json --pack-destination ..', { cwd: folder }));
const tarball = path.join(folder, '..', packed.filename);
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
console.error(`${packed.entryCount} files, ${megabytes(packed.unpackedSize)} unpacked.`);
if (packed.unpackedSize >= LIMIT_BYTES) {
  await rm(tarball);
  console.error(`A CDN serves no package over ${megabytes(LIMIT_BYTES)}.`);
  process.exit(1);
}
console.log(tarball);
