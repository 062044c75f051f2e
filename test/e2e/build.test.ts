/** The script-tag build's plugins, on small programs: what they keep, and what they refuse. */

import { mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { rollup } from 'rollup';
import { parseAst } from 'rollup/parseAst';
import { expect, it, onTestFinished } from 'vitest';
import { scriptTag } from '../../rollup.config.mjs';
import { slimLit } from '../../scripts/build/slim-lit.mjs';
import { minifyTemplates } from '../../scripts/build/minify.mjs';
import { forbiddenImports } from '../../scripts/build/slim-three.mjs';

/** Builds `main.js` with the real output plugins, and returns the folder of the result. */
async function build(files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'n-cube-build-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries({ 'package.json': '{"type":"module"}', ...files })) {
    writeFileSync(path.join(folder, name), text);
  }
  const input = path.join(folder, 'main.js');
  const bundle = await rollup({ input, plugins: [slimLit()], onwarn() {} });
  const dir = path.join(folder, 'dist');
  await bundle.write({ ...scriptTag.output, dir });
  return dir;
}

const run = (cwd, script) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd, encoding: 'utf8' });

const TWO_LAZY_CHUNKS = {
  'main.js': `
    import { log } from './log.js';
    export const first = () => import('./first.js').then(({ value }) => [value, log]);
    export const second = () => import('./second.js').then(({ value }) => [value, log]);`,
  'log.js': 'export const log = [];',
  'first.js': "import { base } from './base.js'; export const value = base + 1;",
  'second.js': "import { base } from './base.js'; export const value = base + 2;",
  'base.js': "import { log } from './log.js'; export const base = 10 * log.push('ran');",
};

it('loads a chunk whose dependency was missing at first, and runs each chunk once', async () => {
  const dir = await build(TWO_LAZY_CHUNKS);
  const base = `chunks/${readdirSync(`${dir}/chunks`).find((name) => name.startsWith('base-'))}`;
  renameSync(`${dir}/${base}`, `${dir}/held-back`);
  const output = run(
    dir,
    `import { renameSync } from 'node:fs';
    import { first, second } from './main.js';
    const failure = await first().catch(({ code }) => code);
    renameSync('held-back', '${base}');
    console.log(JSON.stringify([failure, ...(await Promise.all([first(), second()]))]));`,
  );
  expect(JSON.parse(output)).toEqual(['ERR_MODULE_NOT_FOUND', [11, ['ran']], [12, ['ran']]]);
});

it('lets a lazy chunk import a module of the entry dynamically', async () => {
  const dir = await build({
    ...TWO_LAZY_CHUNKS,
    'first.js': "export const value = import('./log.js').then(({ log }) => log.length);",
  });
  const script = "import { first } from './main.js'; console.log(await (await first())[0]);";
  expect(run(dir, script).trim()).toBe('0');
});

it.each([
  [
    'a live binding',
    { 'first.js': 'export let value = 0; setTimeout(() => value++);' },
    /variable/,
  ],
  ['a top-level await', { 'first.js': 'export const value = await fetch("/");' }, /await|token/i],
  ['a computed import', { 'first.js': 'export const value = import(self.name);' }, /name a chunk/],
  ['an entry that needs the DOM', { 'main.js': 'document.title = "";' }, /document is not defined/],
  [
    'a Lit that has changed',
    { 'main.js': "import './reactive-element.js';", 'reactive-element.js': '' },
    /no longer has/,
  ],
])('fails on %s', async (_, files, message) => {
  await expect(build({ ...TWO_LAZY_CHUNKS, ...files })).rejects.toThrow(message);
});

it.each([
  ["import { Mesh, Camera as Base } from 'three';", []],
  ["import { Mesh, Scene } from 'three';", ['Scene']],
  ["export { Scene as Mesh } from 'three';", ['Scene']],
  ["import * as three from 'three';", ['*']],
  ["import('three');", ['*']],
  ["import { Mesh } from 'three/webgpu';", ['three/webgpu']],
])('checks %s against what is kept of three.js', (code, names) => {
  expect(forbiddenImports(parseAst(code))).toEqual(names);
});

it('minifies templates, but keeps the white space that shows', () => {
  const code = "css`\n  a b {\n    content: ' : ';\n  }\n`; html`<i>a</i> ${b}\n    <i>c</i>`;";
  expect(minifyTemplates().transform.call({ parse: parseAst }, code, 'a.ts').code).toBe(
    'css`a b{content:" : "}`; html`<i>a</i> ${b}\n<i>c</i>`;',
  );
});
