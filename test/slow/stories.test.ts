import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { buildManifest } from '../../scripts/build/manifest.mjs';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { axeViolations, cubesReady, scrollsSideways, watchErrors } from '../support/visit.js';

const STORYBOOK = 'node_modules/storybook/dist/bin/dispatcher.js';

// The list of stories comes from the build, so that must run before the tests are declared.
const folder = await mkdtemp(path.join(tmpdir(), 'n-cube-storybook-'));
await buildManifest();
await promisify(execFile)(process.execPath, [STORYBOOK, 'build', '--quiet', '-o', folder]);
const { entries } = JSON.parse(await readFile(path.join(folder, 'index.json'), 'utf8'));
const idsOf = (type) => Object.keys(entries).filter((id) => entries[id].type === type);

let browser, server, page, errors;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchChrome(), serveFolder(folder)]);
  page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  errors = watchErrors(page);
});

afterEach(() => expect(errors.splice(0)).toEqual([]));

afterAll(async () => {
  await Promise.all([browser.close(), server.close()]);
  await rm(folder, { recursive: true });
});

/** The add-on's own axe run is turned off, since two cannot overlap. */
const open = (id, mode) =>
  page.goto(`${server.origin}/iframe.html?id=${id}&viewMode=${mode}&globals=a11y.manual:!true`);

test.each(idsOf('story'))('%s renders, with no axe violation', async (id) => {
  await open(id, 'story');
  await page.waitForSelector('#storybook-root n-cube');
  await cubesReady(page);
  if (id.startsWith('errors--')) {
    const isShown = (cube) => cube.shadowRoot?.querySelector('[part=error]');
    await page.waitForFunction(`[...document.querySelectorAll('n-cube')].some(${isShown})`);
  } else {
    expect(
      await page.$$eval('n-cube >>> [part=error]', (all) => all.map((one) => one.textContent)),
    ).toEqual([]);
  }
  expect(await axeViolations(page, '#storybook-root')).toEqual([]);
});

test.each(idsOf('docs'))('%s renders, with its tables', async (id) => {
  await open(id, 'docs');
  await page.waitForSelector('#storybook-docs table');
  await cubesReady(page);
  expect(await page.$eval('#storybook-docs', (docs) => docs.textContent)).toContain('worker-url');
});

test('every attribute that the element observes has a control', async () => {
  await open('start--docs', 'docs');
  await page.waitForSelector('#storybook-docs table');
  await cubesReady(page);
  const observed = await page.evaluate(() => customElements.get('n-cube').observedAttributes);
  const controlled = await page.$$eval('#storybook-docs tbody tr', (rows) =>
    rows
      .filter((row) => row.querySelector('td:last-child :is(input, select, textarea, button)'))
      .map((row) => row.cells[0].textContent),
  );
  expect(controlled.sort()).toEqual(observed.sort());
});

test('a large story fits a phone', async () => {
  await page.setViewport({ width: 360, height: 640 });
  await open('solving--beginner', 'story');
  await page.waitForSelector('#storybook-root n-cube');
  await cubesReady(page);
  expect(await scrollsSideways(page)).toBe(false);
});

describe('inside Storybook’s own interface', () => {
  let frame;
  const emit = (type, payload) =>
    page.evaluate((...event) => window.__STORYBOOK_ADDONS_CHANNEL__.emit(...event), type, payload);

  async function openStory(id) {
    await page.setViewport({ width: 1200, height: 800 });
    await page.goto(`${server.origin}/?path=/story/${id}&globals=a11y.manual:!true`);
    frame = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
    const cube = await frame.waitForSelector('#storybook-root n-cube');
    await cubesReady(frame);
    return cube;
  }

  test.each(['puzzles--clock', 'looks--stickers'])('a control updates %s in place', async (id) => {
    const cube = await openStory(id);
    const scramble = await cube.evaluate((cube) => cube.scrambleMoves);
    for (const hints of [true, false]) {
      await emit('updateStoryArgs', { storyId: id, updatedArgs: { hints } });
      await frame.waitForSelector(hints ? 'n-cube[hints]' : 'n-cube:not([hints])');
    }
    expect(await cube.evaluate((cube) => cube.isConnected && cube.scrambleMoves)).toBe(scramble);
  });

  test('the timer is ready on every visit', async () => {
    await openStory('examples--timer');
    const isReady = () =>
      frame.waitForFunction(() => document.querySelector('#state')?.textContent === 'Ready');
    await isReady();
    await page.click('#examples--pll-sheet');
    await frame.waitForSelector('main.pll');
    await page.click('#examples--timer');
    await expect(isReady()).resolves.toBeTruthy();
  });

  test('keys that turn the puzzle are not also Storybook’s shortcuts', async () => {
    const cube = await openStory('looks--hints');
    await frame.evaluate(() => {
      window.forwarded = [];
      window.__STORYBOOK_ADDONS_CHANNEL__.on('previewKeydown', ({ event }) =>
        window.forwarded.push(event.key),
      );
    });
    await (await frame.$('n-cube >>> [part~=stage]')).focus();
    await page.keyboard.down('Alt');
    await page.keyboard.press('r');
    await page.keyboard.up('Alt');
    expect(await frame.evaluate(() => window.forwarded)).toEqual(['Alt']);
    expect(await cube.evaluate((cube) => cube.isConnected && cube.moves)).toBe('R2');
  });

  test.each(['puzzles--clock', 'examples--timer'])(
    '%s is readable on the dark background',
    async (id) => {
      const cube = await openStory(id);
      await emit('updateGlobals', { globals: { backgrounds: { value: 'dark' } } });
      await frame.waitForFunction(
        () => getComputedStyle(document.body).backgroundColor === 'rgb(51, 51, 51)',
      );
      expect(await cube.evaluate((cube) => getComputedStyle(cube).color)).toBe(
        'rgb(255, 255, 255)',
      );
      expect(await axeViolations(frame, '#storybook-root')).toEqual([]);
    },
  );
});
