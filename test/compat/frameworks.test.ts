import path from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { useChromium } from './support/chromium.js';
import { attempt, bin, run } from './support/commands.js';
import { serve } from './support/site.js';

const consumer = inject('consumer');
const newTab = useChromium();

const TYPE_CHECKS = {
  react: [bin('tsc'), '--project', 'frameworks/react'],
  vue: [bin('vue-tsc'), '--project', 'frameworks/vue'],
  svelte: [bin('svelte-check'), '--workspace', 'frameworks/svelte', '--output', 'machine'],
};

let serverHTML;

beforeAll(async () => {
  const build = (...flags) => run(consumer, bin('vite'), 'build', 'frameworks', ...flags);
  await build('--outDir', '../out/client');
  await build('--outDir', '../out/server', '--ssr', 'server.js');
  serverHTML = JSON.parse(await run(consumer, 'node', 'out/server/server.js'));
});

describe.each(Object.keys(TYPE_CHECKS))('%s', (framework) => {
  test('renders on a server', () => {
    expect(serverHTML[framework]).toMatch(/<n-cube [^>]*size="2"/);
  });

  test.each(['mount', 'hydrate'])('sets properties and hears events after %s', async (start) => {
    const tab = await newTab();
    await tab.open((await serve(path.join(consumer, 'out/client'))).origin);
    await tab.evaluate(
      (framework, start, html) => {
        document.querySelector('main').innerHTML = html;
        frameworks[framework][start]();
      },
      framework,
      start,
      start === 'hydrate' ? serverHTML[framework] : '',
    );
    const read = () =>
      tab.evaluate(() => {
        const { position, hints, playbackRate, keymap } = document.querySelector('n-cube') ?? {};
        const last = document.querySelector('output')?.textContent;
        return { size: position?.size, hints, playbackRate, key: keymap?.F2, last };
      });
    const first = { size: 2, hints: false, playbackRate: 2, key: 'R', last: '' };
    await expect.poll(read).toEqual(first);
    await tab.page.click('#grow');
    await expect.poll(read).toEqual({ ...first, size: 4, hints: true });
    await tab.page.click('#turn');
    await expect.poll(read).toMatchObject({ last: 'Rw' });
    expect(tab.errors).toEqual([]);
  });

  test('its types pass the app, and catch a wrong value and a wrong detail', async () => {
    const { stdout } = await attempt(consumer, ...TYPE_CHECKS[framework]);
    expect(stdout.split('\n').filter((line) => /error TS| ERROR /.test(line))).toEqual([
      expect.stringMatching(/Wrong\..*sideways/),
      expect.stringMatching(/Wrong\..*solution/),
    ]);
  });
});
