/** The project's own lint rules, on small folders of source. */

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, it, onTestFinished } from 'vitest';
import { noImportCycles } from '../../scripts/lint/no-import-cycles.mjs';
import { oldestBrowsers } from '../../scripts/lint/oldest-browsers.mjs';

/** The rule's messages for `a.ts`. */
function lint(files, rule = noImportCycles, isTyped = false) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'n-cube-lint-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(`${cwd}/${name}.ts`, text);
  const config = {
    files: ['*.ts'],
    languageOptions: {
      parser: typescript.parser,
      parserOptions: isTyped
        ? { tsconfigRootDir: cwd, projectService: { allowDefaultProject: ['a.ts'] } }
        : {},
    },
    plugins: { project: { rules: { rule } } },
    rules: { 'project/rule': 'error' },
  };
  return new Linter({ cwd })
    .verify(files.a, config, path.join(cwd, 'a.ts'))
    .map(({ line, message }) => `${line}: ${message}`);
}

it.each([
  "import { a } from './a.js';",
  "import './a.js';",
  "import type { A } from './a.js';",
  "export * from './a.js';",
  "export type { A } from './a.js';",
  "const load = () => import('./a.js');",
  "type A = import('./a.js').A;",
])('reports a cycle that closes with %s', (c) => {
  const files = { a: "import './d.js';\nimport './b.js';", b: "import './c.js';", c, d: '' };
  expect(lint(files)).toEqual(['2: Import cycle: a.ts → b.ts → c.ts → a.ts.']);
});

it('accepts a shared dependency, a comment, a missing file and a cycle of other files', () => {
  const a = "import './b.js'; import './c.js'; import './missing.js';";
  const files = { a, b: "import './c.js';", c: "import './b.js'; // import './a.js';" };
  expect(lint(files)).toEqual([]);
});

it('reports built-ins that the oldest browsers lack, and no others', () => {
  const a = `AbortSignal.any([AbortSignal.timeout(1)]);
    document.createElement('video').requestVideoFrameCallback(() => [1].toSorted());
    new VideoEncoder({ output() {}, error() {} });
    const own = { any() {} }; own.any(); let encoder: VideoEncoder; new OffscreenCanvas(1, 1);`;
  expect(lint({ a }, oldestBrowsers, true)).toEqual([
    '1: any is missing in chrome 111, firefox 115, safari 16.4.',
    '2: requestVideoFrameCallback is missing in firefox 115.',
    '3: VideoEncoder is missing in firefox 115.',
  ]);
});
