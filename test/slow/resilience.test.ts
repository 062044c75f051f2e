/** The element on pages and hosts that do it no favours. */

import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { sum } from '../../src/util/numbers.js';
import { openSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await openSite()));
afterAll(() => site.close());

const ready = (page) => page.$eval('n-cube', (cube) => cube.ready);
const canvasWidth = (cube) => cube.shadowRoot.querySelector('canvas').width;

async function saves(cube) {
  const [blob, json] = await Promise.all([cube.toBlob(), cube.dump('json'), cube.ready]);
  return [blob.type, JSON.parse(json).alg];
}

it('is ready and saves while the 3D view’s module stalls, and uses it once it arrives', async () => {
  const release = site.holdBack(/webgl/);
  onTestFinished(release);
  const page = await site.visit('<n-cube alg="R U"></n-cube>');
  expect(await page.$eval('n-cube', saves)).toEqual(['image/png', 'R U']);
  release();
  await page.waitForFunction(
    () => !document.querySelector('n-cube').shadowRoot.querySelector('canvas').hidden,
  );
});

it('still saves after the host has gone', async () => {
  const page = await site.visit('<n-cube alg="R U"></n-cube>');
  await ready(page);
  const preloads = () => site.cdn.requests.filter((path) => /\/(dump|pictures)-/.test(path));
  await expect.poll(preloads).toHaveLength(2);
  // Importing them too shows when they, and all that they import, have arrived.
  for (const path of preloads()) await page.evaluate(`import('${site.cdn.origin}${path}')`);
  await page.setOfflineMode(true);
  expect(await page.$eval('n-cube', saves)).toEqual(['image/png', 'R U']);
});

it('shifts no layout when the script is late, given the manual’s CSS', async () => {
  const [css] = /n-cube:not\(:defined\) \{[^}]*\}/.exec(readFileSync('docs/hosting.md', 'utf8'));
  const release = site.holdBack(/n-cube\.js/);
  onTestFinished(release);
  const body = `<style>${css}</style><n-cube></n-cube> <n-cube controls></n-cube><p>After</p>`;
  const page = await site.visit(body, undefined, { waitUntil: [] });
  const boxes = () =>
    page.$$eval('n-cube, p', (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await page.waitForSelector('p');
  const before = await boxes();
  release();
  await page.waitForFunction(() => customElements.get('n-cube'));
  await page.$$eval('n-cube', (cubes) => Promise.all(cubes.map((cube) => cube.ready)));
  expect(await boxes()).toEqual(before);
});

it('prints a 3D cube that was never on screen', async () => {
  const page = await site.visit('<n-cube style="margin-top: 300vh"></n-cube>');
  await ready(page);
  const paths = () => page.$$eval('n-cube >>> path', (all) => all.length);
  expect(await paths()).toBe(0);
  await page.pdf();
  expect(await paths()).toBeGreaterThan(2);
});

it.each(['moved', 'created'])('is styled, and plays, when %s for another document', async (how) => {
  const page = await site.visit('<n-cube controls></n-cube><iframe width="400" height="400">');
  await ready(page);
  const seen = await page.evaluate(async (how) => {
    const original = document.querySelector('n-cube');
    const look = ({ shadowRoot }) =>
      ['canvas', 'button'].map((tag) => shadowRoot.querySelector(tag).clientHeight);
    const before = look(original);
    const cube = how === 'moved' ? original : original.cloneNode();
    frames[0].document.body.append(cube);
    await cube.ready;
    await cube.move('R');
    return [before, look(cube)];
  }, how);
  expect(seen[1]).toEqual(seen[0]);
  expect(page.faults).toEqual([]);
});

it('stays sharp when the pixel ratio changes with no resize', async () => {
  const page = await site.visit('<n-cube style="width: 100px"></n-cube>', () =>
    addEventListener('resize', (event) => event.stopImmediatePropagation()),
  );
  await ready(page);
  const cube = await page.$('n-cube');
  for (const deviceScaleFactor of [2, 1.5]) {
    await page.setViewport({ width: 800 + 2 * deviceScaleFactor, height: 600, deviceScaleFactor });
    await expect.poll(() => cube.evaluate(canvasWidth)).toBe(100 * deviceScaleFactor);
  }
});

it('rejects null options with a coded error', async () => {
  const page = await site.visit('<n-cube view="net"></n-cube>');
  const codes = await page.$eval('n-cube', (cube) => {
    const calls = ['solve', 'randomize', 'toSVG', 'toBlob'].map((name) => cube[name](null));
    return Promise.all([...calls, cube.move('R', null)].map((call) => call.catch((it) => it.code)));
  });
  expect(codes).toEqual(Array(5).fill('invalid-option'));
});

it('runs no more code for a move after 6,000 others than after 600', async () => {
  const page = await site.visit('<n-cube view="net" controls interaction="turn"></n-cube>');
  const client = await page.createCDPSession();
  await client.send('Profiler.enable');
  await client.send('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  await page.reload();
  await ready(page);
  async function blocksRunAfter(length) {
    await page.$eval(
      'n-cube',
      async (cube, length) => {
        for (let made = cube.moveCount; made < length; made++) void cube.move('R');
        await cube.ready;
      },
      length,
    );
    await client.send('Profiler.takePreciseCoverage');
    await page.$eval('n-cube', async (cube) => {
      for (let move = 0; move < 20; move++) {
        await Promise.all([cube.move('U'), cube.updateComplete]);
      }
    });
    const { result } = await client.send('Profiler.takePreciseCoverage');
    const ranges = result.flatMap(({ functions }) => functions).flatMap(({ ranges }) => ranges);
    return sum(ranges.map(({ count }) => count));
  }
  const [short, long] = [await blocksRunAfter(600), await blocksRunAfter(6000)];
  expect(short).toBeGreaterThan(1000);
  expect(long / short).toBeLessThan(1.3);
});
