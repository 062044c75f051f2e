import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { firstFrameBytes, gzipBytes, openSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await openSite()));
afterAll(() => site.close());

const ready = (page) => page.$eval('n-cube', (cube) => cube.ready);

/** Which sticker colours cover a fair part of the picture, as it is on screen. */
async function colorsOn(page) {
  const stage = await page.$('n-cube >>> [part=stage]');
  const { data } = PNG.sync.read(Buffer.from(await stage.screenshot()));
  const counts = {};
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    const brightest = Math.max(red, green, blue);
    if (brightest - Math.min(red, green, blue) < 70) continue;
    const warm = green > 0.75 * red ? 'yellow' : green > 0.42 * red ? 'orange' : 'red';
    const name = brightest === red ? warm : brightest === green ? 'green' : 'blue';
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return Object.keys(counts)
    .filter((name) => counts[name] > 120)
    .sort();
}

const isShowing = (page, tag) =>
  page.$eval(`n-cube >>> .surface > ${tag}`, (node) => !node.hasAttribute('hidden'));

/** Every solver is a worker's script, and every worker's script answers requests. */
const isSolverOrTable = (path) =>
  path.startsWith('/tables/') || readFileSync(`dist${path}`, 'utf8').includes('parentPort');

it('shows, scrambles and solves a cube from one script tag on another origin', async () => {
  const page = await site.visit(
    '<n-cube size="3" scramble="random" controls playback-rate="20"></n-cube>',
  );
  await ready(page);
  expect(await isShowing(page, 'canvas')).toBe(true);
  expect((await colorsOn(page)).length).toBeGreaterThan(2);

  await page.$eval('n-cube', (cube) => {
    window.ended = new Promise((resolve) => cube.addEventListener('ended', resolve));
  });
  await page.click('n-cube >>> [part~=solve]');
  await page.evaluate(() => window.ended);
  await ready(page);
  expect(await page.$eval('n-cube', (cube) => cube.isSolved)).toBe(true);
  expect(await colorsOn(page)).toEqual(['green', 'red']);
  expect(page.faults).toEqual([]);
});

it('fetches no solver, table or other puzzle until it is needed', async () => {
  const page = await site.visit(`<n-cube scramble="R U F2 D' L B2 R' U F D2" controls></n-cube>`);
  await ready(page);
  expect(site.cdn.requests.filter(isSolverOrTable)).toEqual([]);
  expect(page.workers()).toEqual([]);

  await page.$eval('n-cube', (cube) => cube.solve({ play: false }));
  const fetched = site.cdn.requests.filter(isSolverOrTable);
  expect(fetched.some((path) => path.startsWith('/tables/'))).toBe(true);
  expect(fetched.filter((path) => !path.includes('two-phase'))).toEqual([]);
  expect(site.cdn.requests.join()).not.toMatch(/minx|skewb|square1|clock/);
});

it('paints an SVG picture before three.js arrives', async () => {
  const release = site.holdBack(/webgl/);
  onTestFinished(release);
  const page = await site.visit('<n-cube></n-cube>');
  // Polled, since waiting for a selector misses changes inside a shadow root.
  await page.waitForFunction(() =>
    document.querySelector('n-cube').shadowRoot?.querySelector('path'),
  );
  expect(await colorsOn(page)).toEqual(['green', 'red']);
  expect(await isShowing(page, 'canvas')).toBe(false);
  release();
  await ready(page);
  expect([await isShowing(page, 'canvas'), await isShowing(page, 'svg')]).toEqual([true, false]);
});

it('shows and plays in SVG where there is no WebGL', async () => {
  const page = await site.visit('<n-cube alg="y" playback-rate="0.5"></n-cube>', () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await ready(page);
  const pictures = await page.$eval('n-cube', async (cube) => {
    const seen = new Set();
    const svg = cube.shadowRoot.querySelector('svg');
    new MutationObserver(() => seen.add(svg.innerHTML)).observe(svg, { childList: true });
    await cube.play();
    await cube.finished;
    await cube.ready;
    return seen.size;
  });
  expect(pictures).toBeGreaterThan(1);
  expect(await colorsOn(page)).toEqual(['blue', 'red']);
});

/** A file, and all that it imports before it can run. */
function withStaticImports(path) {
  const imports = readFileSync(`dist${path}`, 'utf8').matchAll(/(?:from|import)"(\.[^"]+)"/g);
  const needed = [...imports].flatMap(([, name]) =>
    withStaticImports(posix.join(path, '..', name)),
  );
  return [...new Set([path, ...needed])];
}

it('keeps the entry within 35 kB, and all that a first 3D frame loads within 100 kB', async () => {
  const entry = gzipBytes(withStaticImports('/n-cube.js'));
  expect(entry).toBeGreaterThan(10_000);
  expect(entry).toBeLessThanOrEqual(35_000);
  const firstFrame = await firstFrameBytes('dist');
  expect(firstFrame).toBeGreaterThan(entry);
  expect(firstFrame).toBeLessThanOrEqual(100_000);
});
