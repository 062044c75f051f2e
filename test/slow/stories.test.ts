import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { buildManifest } from '../../scripts/build/manifest.mjs';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { axeViolations, cubesReady, watchErrors } from '../support/visit.js';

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
