/** The library build, through a consumer's bundler. */

import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bundleApp } from '../../scripts/bundle-app.mjs';
import { firstFrameBytes } from '../support/site.js';

it.each(['esbuild', 'vite'])('draws a first 3D frame within 100 kB through %s', async (bundler) => {
  const app = await bundleApp(bundler);
  onTestFinished(app.remove);
  const bytes = await firstFrameBytes(app.folder);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(100_000);
});

describe.each([
  ['dist', 'dist/chunks', ['three', 'idb', '@noble/hashes', 'lit-html']],
  ['dist/lib', 'dist/lib', ['three', 'idb', '@noble/hashes']],
])('%s', (root, folder, packages) => {
  const scripts = readdirSync(folder).filter(
    (name) => name.endsWith('.js') && !name.includes('-worker-'),
  );
  const read = (name) => readFileSync(`${folder}/${name}`, 'utf8');

  it('holds its own three.js, which does not announce itself to an app’s', () => {
    expect(scripts.filter((name) => /from ?['"]three|__THREE__/.test(read(name)))).toEqual([]);
  });

  it('quotes the licence of each package that it holds', () => {
    const notices = readFileSync(`${root}/THIRD-PARTY-NOTICES.txt`, 'utf8');
    for (const name of packages) {
      expect(notices).toContain(readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim());
    }
    expect(notices).not.toContain('cubing');
    const renderer = read(scripts.find((name) => name.startsWith('webgl-')));
    expect(renderer).toMatch(/@license MIT Copyright.*three\.js/);
  });

  it.each([
    ['Expected a position, such as', 'core/puzzle.ts'],
    ['n-cube cannot use WebGL here', 'render/webgl/shared-renderer.ts'],
  ])('maps “%s” back to its line in %s', (text, source) => {
    const code = read(scripts.find((name) => read(name).includes(text)));
    const map = JSON.parse(read(/sourceMappingURL=(.*)/.exec(code)[1]));
    const lines = code.slice(0, code.indexOf(text)).split('\n');
    const entry = new SourceMap(map).findEntry(lines.length - 1, lines.at(-1).length);
    expect(entry.originalSource).toBe(`../../src/${source}`);
    const original = map.sourcesContent[map.sources.indexOf(entry.originalSource)];
    expect(original.split('\n')[entry.originalLine]).toContain(text);
  });
});
