import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';

const ALL = '.cache/types';
const OUT = 'dist/types';
/** Written as declarations, so that the frameworks need not be installed here. */
const FRAMEWORKS = 'entries/frameworks';
const RELATIVE_IMPORT = /(?:from |import |import\()['"](\.[^'"]+)\.js['"]/g;

async function checkAndEmit() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const flags = ['--declaration', '--emitDeclarationOnly', '--outDir', ALL];
  const [status] = await once(
    spawn(process.execPath, [tsc, ...flags], { stdio: 'inherit' }),
    'exit',
  );
  if (status !== 0) throw new Error('The source has type errors.');
}

/** Checks the whole source's types, and keeps the declarations that the package's entries reach. */
export async function buildDeclarations() {
  await Promise.all([ALL, OUT].map((folder) => rm(folder, { recursive: true, force: true })));
  await checkAndEmit();
  await cp(path.join('src', FRAMEWORKS), path.join(ALL, FRAMEWORKS), { recursive: true });
  const { exports } = JSON.parse(await readFile('package.json', 'utf8'));
  const entries = Object.values(exports).flatMap(({ types }) => types ?? []);
  const reached = new Set(entries.map((file) => path.relative(OUT, file)));
  for (const file of reached) {
    const text = await readFile(path.join(ALL, file), 'utf8');
    await mkdir(path.dirname(path.join(OUT, file)), { recursive: true });
    await writeFile(path.join(OUT, file), text);
    for (const [, imported] of text.matchAll(RELATIVE_IMPORT)) {
      reached.add(path.join(path.dirname(file), `${imported}.d.ts`));
    }
  }
}
