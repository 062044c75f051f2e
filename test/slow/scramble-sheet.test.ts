import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveDemo } from '../../scripts/serve-demo.mjs';
import { scramble } from '../../src/api/scramble.js';
import { BUILT_TABLES } from '../support/job.js';
import { scrollsSideways, watchErrors } from '../support/visit.js';

let browser, demo, page, errors;

beforeAll(async () => {
  [browser, demo] = await Promise.all([launchChrome(), serveDemo()]);
  page = await browser.newPage();
  errors = watchErrors(page);
  await page.setViewport({ width: 360, height: 800 });
});
afterAll(() => Promise.all([browser.close(), demo.close()]));

async function shownScrambles() {
  await page.waitForSelector('#print:enabled', { timeout: 100_000 });
  return page.$$eval('#sheets code', (codes) =>
    codes.map((code) => code.textContent.trim().replace(/\s+/g, ' ')),
  );
}

test('shows a seed’s scrambles, one event to a printed page, and follows the history', async () => {
  const seed = '<b>final</b>';
  const query = `event=minx&event=skewb&event=none&seed=${encodeURIComponent(seed)}`;
  await page.goto(`${demo.site.origin}/examples/scramble-sheet.html?${query}`);
  const first = await shownScrambles();
  expect(first).toHaveLength(14);
  expect(first[8]).toBe(
    await scramble({ event: 'skewb', seed, index: 1, tablesUrl: BUILT_TABLES }),
  );
  expect(await page.$$('#sheets svg')).toHaveLength(14);
  expect(await page.$('#sheets b')).toBeNull();
  expect(await scrollsSideways(page)).toBe(false);
  const pdf = Buffer.from(await page.pdf({ format: 'letter' })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);

  await page.click('[value=minx]');
  await page.click('form button', { count: 2 });
  await expect.poll(shownScrambles).toEqual(first.slice(7));
  await page.goBack();
  await expect.poll(shownScrambles).toEqual(first);
  expect(errors).toEqual([]);
});
