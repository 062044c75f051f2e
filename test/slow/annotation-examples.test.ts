/** The tutorial that uses annotations, and the smart cube's mirror. */

import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveDemo } from '../../scripts/serve-demo.mjs';
import { Cube } from '../../src/entries/core.js';
import { cubesReady, scrollsSideways, watchErrors } from '../support/visit.js';

let browser, demo, page, errors;
beforeAll(async () => {
  [browser, demo] = await Promise.all([launchChrome(), serveDemo()]);
  page = await browser.newPage();
  errors = watchErrors(page);
  await page.setViewport({ width: 320, height: 640 });
});
afterEach(() => expect(errors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), demo.close()]));

async function visit(name) {
  await page.goto(`${demo.site.origin}/examples/${name}.html`);
  await cubesReady(page);
  expect(await page.$$('n-cube >>> [part=error]')).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
}

it('the tutorial has no script of its own, and its commutator makes the cycle that it says', async () => {
  expect(readFileSync('demo/examples/annotated.html', 'utf8').match(/<script/g)).toHaveLength(1);
  await visit('annotated');
  const [before, after] = await page.$eval('n-cube[alg^="["]', async (cube) => {
    async function placesOfLabels() {
      const svg = new DOMParser().parseFromString(await cube.toSVG(), 'image/svg+xml');
      const texts = [...svg.querySelectorAll('text')];
      return Object.fromEntries(
        texts.map((text) => [text.textContent, text.getAttribute('transform')]),
      );
    }
    const start = await placesOfLabels();
    await cube.seek(cube.moveCount);
    return [start, await placesOfLabels()];
  });
  expect(Object.keys(before)).toEqual(['1', '2', '3']);
  expect(after).toEqual({ 1: before[2], 2: before[3], 3: before[1] });
});

it('the mirror follows a cube, and recovers a lost move from its facelets', async () => {
  await visit('smart-cube');
  await page.$eval('n-cube', (cube) => {
    window.sources = [];
    cube.addEventListener('cube-move', ({ detail }) => window.sources.push(detail.source));
  });
  await page.click('#pretend');
  await page.waitForSelector('#pretend:enabled');
  const [position, sources] = await page.$eval('n-cube', (cube) => [
    String(cube.position),
    window.sources,
  ]);
  expect(position).toBe(String(Cube.solved(3).apply("R U R' U' R' F R2 U' R' U' R U R' F'")));
  expect(sources).toEqual(Array(14).fill('device'));
});
