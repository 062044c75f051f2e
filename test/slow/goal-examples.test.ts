import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveDemo } from '../../scripts/serve-demo.mjs';
import { Cube } from '../../src/entries/core.js';
import { cubesReady, scrollsSideways } from '../support/visit.js';

let demo, browser, page;
beforeAll(async () => {
  [demo, browser] = await Promise.all([serveDemo(), launchChrome()]);
  page = await browser.newPage();
  await page.setViewport({ width: 390, height: 1000 });
});
afterAll(() => Promise.all([browser.close(), demo.close()]));

test('the trainer scrambles to a case, and answers with its algorithm', async () => {
  await page.goto(`${demo.site.origin}/examples/trainer.html`);
  await page.select('select', 'oll');
  const scrambled = async () => Cube.solved().apply(await page.$eval('code', (c) => c.textContent));
  const isOllCase = async () => {
    const cube = await scrambled();
    return cube.matches('f2l') && !cube.isSolved;
  };
  await expect.poll(isOllCase).toBe(true);
  await (await page.waitForSelector('n-cube >>> [part~=goal-answers]')).click();
  const shown = () => page.$eval('n-cube', ({ shadowRoot }) => shadowRoot.textContent);
  await expect.poll(shown).toMatch(/\d+ moves|is reached/);
  const answer = await page.$eval(
    'n-cube',
    ({ shadowRoot }) => shadowRoot.querySelector('[part~=answer] code')?.textContent ?? '',
  );
  expect((await scrambled()).apply(answer).matches('oll')).toBe(true);
  expect(await scrollsSideways(page)).toBe(false);
});

test('the gallery goes from one pattern to another', async () => {
  await page.goto(`${demo.site.origin}/examples/patterns.html`);
  await cubesReady(page);
  await page.$eval('#yours', (cube) => (cube.playbackRate = 100));
  const stateOf = (selector) => page.$eval(selector, (cube) => String(cube.position));
  for (const button of ['button:nth-child(2)', 'button:last-child']) {
    await page.click(`.gallery ${button}`);
    await expect.poll(() => stateOf('#yours')).toBe(await stateOf(`${button} > n-cube`));
  }
  const superflip = 'UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB';
  expect(await stateOf('#yours')).toBe(superflip);
  expect(await scrollsSideways(page)).toBe(false);
});
