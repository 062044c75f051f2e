import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveDemo } from '../../scripts/serve-demo.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import {
  axeViolations,
  cubesReady,
  playgroundSettled,
  scrollsSideways,
  watchErrors,
} from '../support/visit.js';

let browser, demo, page, errors;

async function visit(url) {
  await page.goto('about:blank');
  await page.goto(new URL(url, demo.site.origin).href);
  await playgroundSettled(page);
  await cubesReady(page);
}

/** Opens copied HTML as a page of its own, on another origin. */
async function visitCopy(html) {
  const blog = await serveFolder('demo', {
    intercept: (_, response) => response.setHeader('Content-Type', 'text/html').end(html),
  });
  onTestFinished(blog.close);
  await page.goto(blog.origin);
  await cubesReady(page);
}

async function turn(...keys) {
  await (await page.$('n-cube >>> [part~=stage]')).focus();
  for (const key of keys) await page.keyboard.press(key);
  await playgroundSettled(page);
}

async function replaceText(name, text) {
  await page.$eval(`[name=${name}]`, (field) => (field.focus(), field.select()));
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
  await page.keyboard.press('Tab');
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
  await expect.poll(() => textOf('#events')).toMatch(/cube-solved.*cube-solution/);
  expect(await read('isSolved')).toBe(true);
  await expect.poll(() => valueOf('alg')).toBe(await read('moves'));
});

test.each(['light', 'dark'])('has no axe violation in %s', async (value) => {
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
  await visit('/#view=net&alg=R+U');
  expect(await axeViolations(page)).toEqual([]);
});

test('choosing a puzzle or a size scrambles it, and sets aside what does not fit it', async () => {
  await visit('/#view=net&mask=oll&solve-strategy=beginner&alg=M2');
  await expect.poll(() => textOf('#snippet')).toContain('alg="M2"');
  await page.click('label:has([value=clock])');
  await expect.poll(() => textOf('#snippet')).toMatch(/puzzle="clock"\s+scramble="UR/);
  expect(await read('error')).toBeNull();
  expect(await textOf('#snippet')).not.toMatch(/mask|beginner|alg/);

  await page.click('label:has([value=cube])');
  await page.locator('[name=size]').fill('5');
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf('#snippet')).toMatch(/size="5"\s+scramble="/);
  expect(await valueOf('mask')).toBe('oll');
  expect(await read('isSolved')).toBe(false);
});

test('the link and the HTML both bring back what is on screen', async () => {
  await visit('/#size=4&view=net&scramble=Rw+U');
  await page.type('[name=alg]', `[R, U] // "A" & <b>\nF2`);
  await expect.poll(() => read('moveCount')).toBe(5);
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
  await expect.poll(() => valueOf('palette')).toBe('color-blind');

  await visitCopy(html);
  await expect.poll(onScreen).toEqual(shown);
});

test('a painted cube can be shared, and Scramble then starts afresh', async () => {
  await visit('/#size=2&view=net');
  await press('paint');
  await cubesReady(page);
  await page.click('n-cube >>> [part~=swatch]:nth-child(2)');
  await press('sticker');
  await expect.poll(() => textOf('#events')).toContain('cube-input');
  const { position } = await onScreen();
  await visit(await copied('#copy-link'));
  expect(await onScreen()).toMatchObject({ position });

  await press('scramble');
  await expect.poll(() => textOf('#snippet')).toMatch(/size="2"\s+scramble="/);
});

test('text in a link stays text, and a bad value can be mended', async () => {
  const text = '"><img src=x>';
  await visit(`/#${new URLSearchParams({ view: 'net', alg: `R // ${text}`, mask: text })}`);
  await expect.poll(() => textOf('#snippet')).toContain('&quot;><img src=x>');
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

test('copied HTML still finds its script after the server restarts', async () => {
  const first = await serveDemo();
  await visit(`${first.site.origin}/#view=net&scramble=R`);
  const html = await textOf('#snippet');
  await page.goto('about:blank');
  await first.close();
  const second = await serveDemo({ port: Number(new URL(first.site.origin).port) });
  onTestFinished(second.close);
  expect(html).toContain(`src="${second.site.origin}/`);
  await visitCopy(html);
  expect(await read('scrambleMoves')).toBe('R');
});

test('in HTML copied after a turn, the puzzle turns and Scramble starts afresh', async () => {
  await visit('/#size=2&view=net&scramble=F');
  await turn('r');
  await visitCopy(await copied('#copy-html'));
  await expect.poll(() => read('cursor')).toBe(1);
  await (await page.$('n-cube >>> [part~=stage]')).focus();
  await page.keyboard.press('u');
  expect(await read('moves')).toBe('R U');
  await press('scramble');
  await expect.poll(() => read('scrambleMoves')).not.toBe('F');
  expect(await read('moves')).toBe('');
});

test('turns can be deleted from the Algorithm box, again and again', async () => {
  await visit('/#view=net&scramble=F');
  for (const key of ['r', 'u']) {
    await turn(key);
    expect(await valueOf('alg')).toBe(key.toUpperCase());
    await replaceText('alg', '');
    await expect.poll(() => read('moves')).toBe('');
    await playgroundSettled(page);
  }
});

test('a link pasted into its own tab takes effect', async () => {
  await visit('/#view=net&scramble=F');
  const link = await copied('#copy-link');
  await turn('r');
  await page.goto(link);
  await expect.poll(() => read('moves')).toBe('');
});

test('a puzzle whose code did not arrive says so, and can be chosen again', async () => {
  await visit('/#view=net&scramble=F');
  await page.setOfflineMode(true);
  onTestFinished(() => page.setOfflineMode(false));
  await page.click('label:has([value=clock])');
  await expect.poll(() => textOf('#kind .error')).not.toBe('');
  await page.setOfflineMode(false);
  await page.waitForSelector('[value=cube]:checked');
  await page.click('label:has([value=clock])');
  await expect.poll(() => read('scrambleMoves')).toMatch(/^UR/);
  await expect.poll(() => textOf('#kind .error')).toBe('');
  expect(errors.splice(0).join()).toContain('ERR_INTERNET_DISCONNECTED');
});

test('a reload shows the present position, not that of the last link', async () => {
  await visit('/#size=2&view=net&scramble=F');
  await copied('#copy-link');
  await press('scramble');
  await expect.poll(() => read('scrambleMoves')).not.toBe('F');
  await turn('r');
  const shown = await onScreen();
  await page.reload();
  await playgroundSettled(page);
  expect(await onScreen()).toEqual(shown);
});

test('a setup that is too long for a link says so, and survives a reload', async () => {
  await visit('/#view=net&scramble=F');
  await page.$eval('n-cube', (cube) => cube.load(`R // ${'long '.repeat(20_000)}`));
  await page.waitForFunction(() => location.hash === '');
  await page.click('#copy-link');
  await expect.poll(() => textOf('#notice')).toContain('too long');
  await page.reload();
  await expect.poll(() => read('moves')).toBe('R');
});

test.each(['puzzle=foo', 'size=5000', 'size=big', 'state=UUU', 'alg=R+Q', 'solutions=['])(
  'the bad link #%s gives the reason and a usable page',
  async (hash) => {
    await page.goto('about:blank');
    await page.goto(`${demo.site.origin}/#view=net&${hash}`);
    await expect.poll(() => textOf('#link-error')).toMatch(/could not be opened\. \S/);
    await cubesReady(page);
    expect(await page.$('n-cube >>> [part~=solve]')).not.toBeNull();
    expect(page.url()).toContain(hash);
    await turn('r');
    expect([await read('moves'), await textOf('#link-error')]).toEqual(['R', '']);
  },
);

test.each([
  ['another puzzle', () => page.click('label:has([value=clock])')],
  ['another size', () => replaceText('size', '2')],
  ['another algorithm', () => replaceText('alg', 'D L B')],
  ['another scramble', () => replaceText('scramble', 'D')],
  ['a start position', () => replaceText('state', 'UUUURRRRFFFFDDDDLLLLBBBB')],
  ['the case of the algorithm', () => page.click('[name=anchor]')],
])('one press brings back the work that %s replaced', async (_, replace) => {
  await visit('/#view=net&scramble=F&mask=oll');
  await turn('r', 'u', 'Backspace');
  const shown = await onScreen();
  await replace();
  await page.waitForSelector('#restore[aria-disabled=false]');
  await expect.poll(onScreen).not.toEqual(shown);
  await page.click('#restore', { count: 2 });
  await expect.poll(onScreen).toEqual(shown);
  await expect.poll(() => valueOf('alg')).toBe('R U');
  expect(await valueOf('size')).toBe('3');
});

test('refused text stays in its box, with the reason, and the timeline stays too', async () => {
  await visit('/#view=net&alg=R+U');
  await replaceText('alg', 'R U Q');
  await expect.poll(() => textOf('#timeline .error')).toContain('Q');
  await press('forward');
  await playgroundSettled(page);
  expect([await valueOf('alg'), await read('moves')]).toEqual(['R U Q', 'R U']);
});

test('a beginner solution keeps its stages in a link and in copied HTML', async () => {
  const stageShown = () =>
    page.$eval('n-cube', async (cube) => ({
      caption: cube.shadowRoot.querySelector('[part~=status]')?.textContent,
      svg: await cube.toSVG(),
    }));
  await visit('/#view=net&scramble=R+U+F&solve-strategy=beginner');
  await page.$eval('n-cube', async (cube) => void (await cube.solve({ play: false })));
  await press('forward');
  await playgroundSettled(page);
  await expect.poll(async () => (await stageShown()).caption).toMatch(/cross/i);
  const shown = await stageShown();
  const [html, link] = [await copied('#copy-html'), await copied('#copy-link')];
  await visit(link);
  await expect.poll(stageShown).toEqual(shown);
  await visitCopy(html);
  await expect.poll(stageShown).toEqual(shown);
});

test('a slice turn is spelled as people write it, and Restore undoes Scramble', async () => {
  await visit('/#view=net&scramble=F&alg=R&cursor=1');
  await turn('m');
  expect(await valueOf('alg')).toBe('R M');
  await press('scramble');
  await expect.poll(() => valueOf('alg')).toBe('');
  await page.locator('n-cube >>> [part~=restore]').click();
  await expect.poll(() => valueOf('alg')).toBe('R M');
  expect(await valueOf('scramble')).toBe('F');
});
