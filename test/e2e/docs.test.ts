/** Runs the manual's examples. In JavaScript, `value; // => literal` is checked. */

import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openSite } from '../support/site.js';

const inDocs = readdirSync('docs', { recursive: true }).map((name) => path.join('docs', name));
const pages = ['README.md', ...inDocs.filter((name) => name.endsWith('.md'))].map((file) => ({
  file,
  text: readFileSync(file, 'utf8'),
}));

const blocksOf = (language) =>
  pages.flatMap(({ file, text }) =>
    Array.from(
      text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm')),
      ([, code]) => ({ file, code }),
    ),
  );

/** The others are parts of a framework's files, and the compatibility tests build those. */
const isHeadless = ({ code }) => /from 'n-cube\/(core|solve|scramble|svg)'/.test(code);

it.each(blocksOf('js').filter(isHeadless))('runs the script in $file', async ({ code }) => {
  const checked = code.replace(/^( *)(.+); \/\/ => (.+)$/gm, '$1deepStrictEqual($2, $3);');
  const script = `import { deepStrictEqual } from 'node:assert';\n${checked}`;
  const { stderr } = await promisify(execFile)(process.execPath, [
    '--input-type=module',
    '-e',
    script,
  ]);
  expect(stderr).toBe('');
});

describe('in a page', () => {
  let site;
  beforeAll(async () => (site = await openSite()));
  afterAll(() => site.close());

  it('shows every example of markup, and opens the example file', async () => {
    const examples = blocksOf('html').filter(({ code }) => code.includes('<n-cube'));
    // The page already has the script, from the test's own host.
    const page = await site.visit(
      examples.map(({ code }) => code.replace(/<script [^>]*src=.*\n/, '')).join(''),
    );
    const [{ code: file }] = blocksOf('json').filter(({ code }) =>
      code.includes('"format": "n-cube"'),
    );
    const errors = await page.$$eval(
      'n-cube',
      async (cubes, text) => {
        await Promise.all(cubes.map((cube) => cube.ready));
        await cubes[0].load(text);
        return cubes.map((cube) => cube.error?.message ?? null);
      },
      file,
    );
    expect(errors.length).toBeGreaterThanOrEqual(examples.length);
    expect([...errors.filter(Boolean), ...page.faults]).toEqual([]);
  });
});

it('links only to pages and headings that exist', () => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = pages.flatMap(({ file, text }) =>
    Array.from(text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).flatMap(
      ([link, name, anchor]) => {
        const target = name ? path.join(path.dirname(file), name) : file;
        const headings = () =>
          Array.from(readFileSync(target, 'utf8').matchAll(/^#+ (.*)/gm), ([, each]) => slug(each));
        return existsSync(target) && (!anchor || headings().includes(anchor))
          ? []
          : [`${file}: ${link}`];
      },
    ),
  );
  expect(broken).toEqual([]);
});
