import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveDemo } from '../../scripts/serve-demo.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { axeViolations, cubesReady, scrollsSideways, watchErrors } from '../support/visit.js';

const PATIENCE = { timeout: 60_000 };

let browser, demo, page, errors;

async function visit(url) {
  await page.goto('about:blank');
  await page.goto(new URL(url, demo.site.origin).href);
  await cubesReady(page);
}

const read = (property) => page.$eval('n-cube', (cube, name) => cube[name], property);
const textOf = (selector) => page.$eval(selector, (element) => element.textContent);
const valueOf = (name) => page.$eval(`[name=${name}]`, (field) => field.value);
const press = (part) => page.click(`n-cube >>> [part~=${part}]`);

const onScreen = () =>
  page.$eval('n-cube', async (cube) => {
    const { moves, cursor, position, view, hints } = cube;
    return { moves, cursor, view, hints, position: String(position), svg: await cube.toSVG() };
  });

async function copied(button) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.click(button);
  return (await page.waitForFunction(() => navigator.clipboard.readText())).jsonValue();
}

beforeAll(async () => {
  [browser, demo] = await Promise.all([launchChrome(), serveDemo()]);
  await browser
    .defaultBrowserContext()
    .overridePermissions(demo.site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  page = await browser.newPage();
  errors = watchErrors(page);
  await page.setViewport({ width: 360, height: 640 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
});

afterEach(() => expect(errors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser.close(), demo.close()]));

test('one press on a phone’s first screen solves a random cube from another origin', async () => {
  await visit('/');
  expect(await read('isSolved')).toBe(false);
  expect(demo.cdn.requests).toContain('/n-cube.js');
  expect(await scrollsSideways(page)).toBe(false);
  const button = await page.$('n-cube >>> [part~=solve]');
  expect(await button.isIntersectingViewport({ threshold: 1 })).toBe(true);

  await page.$eval('n-cube', (cube) => (cube.playbackRate = 1000));
  await button.click();
  await expect.poll(() => textOf('#events'), PATIENCE).toMatch(/cube-solved.*cube-solution/);
  expect(await read('isSolved')).toBe(true);
  await expect.poll(() => valueOf('alg'), PATIENCE).toBe(await read('moves'));
});

test.each(['light', 'dark'])('has no axe violation in %s', async (value) => {
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
  await visit('/#view=net&alg=R+U');
  expect(await axeViolations(page)).toEqual([]);
});

test('choosing a puzzle or a size scrambles it, and drops what does not fit it', async () => {
  await visit('/#view=net&mask=oll&solve-strategy=beginner&alg=M2');
  // The first refresh can move the form, and a click with it.
  await expect.poll(() => textOf('#snippet'), PATIENCE).toContain('alg="M2"');
  await page.click('label:has([value=clock])');
  await expect.poll(() => textOf('#snippet'), PATIENCE).toMatch(/puzzle="clock"\s+scramble="UR/);
  expect(await read('error')).toBeNull();
  expect(await textOf('#snippet')).not.toMatch(/mask|beginner|alg/);

  await page.click('label:has([value=cube])');
  await page.locator('[name=size]').fill('5');
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf('#snippet'), PATIENCE).toMatch(/size="5"\s+scramble="/);
  expect(await read('isSolved')).toBe(false);
});

test('the link and the HTML both bring back what is on screen', async () => {
  await visit('/#size=4&view=net&scramble=Rw+U');
  await page.type('[name=alg]', `[R, U] // "A" & <b>\nF2`);
  await expect.poll(() => read('moveCount'), PATIENCE).toBe(5);
  await page.select('[name=mask]', 'f2l');
  await page.select('[name=orientation]', 'yellow red');
  await page.select('[name=palette]', 'color-blind');
  await page.click('[name=hints]');
  await press('forward');
  await press('forward');
  const shown = await onScreen();
  expect(shown).toMatchObject({ cursor: 2, hints: true });
  const [html, link] = [await copied('#copy-html'), await copied('#copy-link')];

  await visit(link);
  expect(await onScreen()).toEqual(shown);
  await expect.poll(() => valueOf('palette'), PATIENCE).toBe('color-blind');

  const blog = await serveFolder('demo', {
    intercept: (_, response) => response.setHeader('Content-Type', 'text/html').end(html),
  });
  onTestFinished(blog.close);
  await visit(blog.origin);
  expect(await onScreen()).toEqual(shown);
});

test('a painted cube can be shared, and Scramble then starts afresh', async () => {
  await visit('/#size=2&view=net');
  await press('paint');
  await cubesReady(page);
  await page.click('n-cube >>> [part~=stage]', { offset: { x: 120, y: 120 } });
  await expect.poll(() => textOf('#events'), PATIENCE).toContain('cube-input');
  const { position } = await onScreen();
  await visit(await copied('#copy-link'));
  expect(await onScreen()).toMatchObject({ position });

  await press('scramble');
  await expect.poll(() => textOf('#snippet'), PATIENCE).toMatch(/size="2"\s+scramble="/);
});

test('text in a link stays text, and a bad value can be mended', async () => {
  const text = '"><img src=x>';
  await visit(`/#${new URLSearchParams({ view: 'net', alg: `R // ${text}`, mask: text })}`);
  await expect.poll(() => textOf('#snippet'), PATIENCE).toContain('&quot;><img src=x>');
  expect(await textOf('#events')).toContain('invalid-option');
  expect(await page.$$('body >>> img')).toEqual([]);
  await page.select('[name=mask]', '');
  expect(await read('error')).toBeNull();
});

test('every choice of looks is one that the element takes', async () => {
  await visit('/#view=net');
  const refused = await page.$$eval('#looks option', (options) =>
    options.flatMap((option) => {
      option.selected = true;
      option.closest('select').dispatchEvent(new Event('change', { bubbles: true }));
      return document.querySelector('n-cube').error?.message ?? [];
    }),
  );
  expect(refused).toEqual([]);
  expect(await read('mask')).toBe('corners');
});
