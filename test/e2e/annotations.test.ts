/** An author's labels and arrows, and a mask's colours, by their pixels in WebGL and in SVG. */

import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { mean, distance } from '../../src/geometry/plane.js';
import { rotate, rotationAbout } from '../../src/geometry/pose.js';
import { openRenderPage, Picture } from '../support/render-page.js';

const SIDE = 240;
const MOVE_MS = 360;

const isInk = ([red, green, blue, alpha]) =>
  alpha > 200 && Math.max(red, green, blue) < 45 && green - blue < 2;
const isBlue = ([red, green, blue]) => blue > 200 && red + green < 80;
const isMagenta = ([red, green, blue]) => red > 110 && blue > 110 && green < 0.45 * red;

let view;
const tabs = {};
beforeAll(async () => {
  view = await openRenderPage();
  tabs.WebGL = view.page;
  tabs.SVG = await view.openTab();
  await tabs.SVG.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
  });
});
afterAll(() => view?.close());

async function show(tab, attributes) {
  await tab.bringToFront();
  await tab.setViewport({ width: SIDE, height: SIDE });
  await tab.evaluate(
    async (attributes, side) => {
      // Green plastic, so that its shadows are not taken for ink.
      const style = '--n-cube-body: #8e8';
      document.body.replaceChildren(
        (window.cube = window.create({ style, ...attributes }, [side, side])),
      );
      await window.cube.ready;
    },
    attributes,
    SIDE,
  );
}

const photograph = async (tab) => new Picture(`,${await tab.screenshot({ encoding: 'base64' })}`);

function pixelsWhere(picture, test) {
  const found = [];
  for (let row = 0; row < picture.height; row++) {
    for (let column = 0; column < picture.width; column++) {
      if (test(picture.pixel(column, row))) found.push([column + 0.5, row + 0.5]);
    }
  }
  return found;
}

/** How many pixels lie between the middle of those that pass a test and a point of the cube. */
function missOf(picture, test, point) {
  const [x, y] = picture.projection.project(point);
  return distance(mean(pixelsWhere(picture, test)), [((1 + x) * SIDE) / 2, ((1 - y) * SIDE) / 2]);
}

describe.each(['WebGL', 'SVG'])('in %s', (renderer) => {
  it.each([3, 9])(
    'a label and a colour go with their sticker, and an arrow stays, at size %i',
    async (size) => {
      const tab = tabs[renderer];
      const corner = 1 - 1 / size;
      await show(tab, { size, labels: 'FUR:X', mask: '*:x UFR:#f0f' });
      expect(await tab.evaluate(() => window.cube.shadowRoot.querySelector('canvas').hidden)).toBe(
        renderer === 'SVG',
      );
      const arrows = `F${size * (size - 1)}F${size * size - 1}-#00f`;
      await tab.evaluate((arrows) => ((window.cube.arrows = arrows), window.cube.ready), arrows);
      const pictures = [await photograph(tab)];
      await tab.evaluate(() => (void window.cube.move("U'"), window.tick()));
      while (pictures.length < 3) {
        await tab.evaluate((ms) => window.tick(ms), MOVE_MS / 2);
        pictures.push(await photograph(tab));
      }
      const arrow = pixelsWhere(pictures[0], isBlue);
      for (const [halves, picture] of pictures.entries()) {
        const carried = (point) => rotate(point, rotationAbout([0, 1, 0], (halves * Math.PI) / 4));
        // The arrow's own outline is ink too, and lies in the lower half.
        const upper = Object.create(picture, { height: { value: SIDE * 0.55 } });
        expect(missOf(upper, isInk, carried([corner, corner, 1]))).toBeLessThan(2.5);
        expect(isMagenta(picture.at(carried([corner, 1, corner])))).toBe(true);
        expect(missOf(picture, isBlue, [0, -corner, 1])).toBeLessThan(12);
        expect(pixelsWhere(picture, isBlue)).toEqual(arrow);
      }
    },
  );

  it('a label is not drawn through a layer that turns in front of it', async () => {
    const tab = tabs[renderer];
    const texts = () =>
      tab.$$eval('n-cube >>> text', (nodes) => nodes.map((node) => node.textContent).sort());
    await show(tab, { labels: 'U:X UFR:Y', camera: '75 30' });
    expect(await texts()).toEqual(['X', 'Y']);
    await tab.evaluate(
      async (ms) => (void window.cube.move("R'"), await window.tick(), window.tick(ms)),
      MOVE_MS / 2,
    );
    expect(await texts()).not.toContain('X');
  });
});

it('draws annotations into a bitmap, and colours from the page’s own properties', async () => {
  const style = '--n-cube-body: #8e8; --brand: #f0f';
  await show(view.page, { style, labels: 'FUR:X', mask: '*:x FL:var(--brand)' });
  const bytes = await view.page.evaluate(async (width) => {
    const blob = await window.cube.toBlob({ width });
    return Array.from(new Uint8Array(await blob.arrayBuffer()));
  }, SIDE);
  const bitmap = new Picture(`,${Buffer.from(bytes).toString('base64')}`);
  for (const picture of [bitmap, await view.svg()]) {
    expect(missOf(picture, isInk, [2 / 3, 2 / 3, 1])).toBeLessThan(2.5);
    expect(missOf(picture, isMagenta, [-2 / 3, 0, 1])).toBeLessThan(2.5);
  }
});

it('loads no annotation code until it is used, and then takes no more draw calls', async () => {
  const tab = await view.openTab();
  const measure = async (attributes) => {
    await show(tab, attributes);
    return tab.evaluate(async () => {
      const { draws, frames } = window.glSpy;
      void window.cube.move('R');
      await window.tick();
      await window.tick(100);
      const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
      return {
        calls: (window.glSpy.draws - draws) / (window.glSpy.frames - frames),
        isLoaded: loaded.some((name) => /chunks\/(annotations|options|animation)-/.test(name)),
      };
    });
  };
  const plain = await measure({});
  const annotated = await measure({ labels: 'speffz', arrows: 'next U0U2', mask: 'UF:red' });
  expect([plain.isLoaded, annotated.isLoaded]).toEqual([false, true]);
  expect(annotated.calls).toBe(plain.calls);
  expect(plain.calls).toBeLessThanOrEqual(8);
  await tab.close();
});

it('keeps markup in a label as text, in the page and in its SVG', async () => {
  const label = '<img src=x onerror=alert(1)>&amp;';
  await show(view.page, { labels: `UF:"${label}"` });
  const found = await view.page.evaluate(async () => {
    const svg = new DOMParser().parseFromString(await window.cube.toSVG(), 'image/svg+xml');
    return [window.cube.shadowRoot, svg].map((root) => [
      root.querySelector('text').textContent,
      root.querySelector('img'),
    ]);
  });
  expect(found).toEqual([
    [label, null],
    [label, null],
  ]);
});

it('reports a bad list, and takes annotations away with their attributes', async () => {
  await show(view.page, { labels: 'speffz', arrows: 'U0U9' });
  const states = await view.page.evaluate(async () => {
    const { cube } = window;
    const look = () => [cube.error?.text ?? null, cube.shadowRoot.querySelectorAll('text').length];
    const before = look();
    cube.arrows = cube.labels = null;
    await cube.ready;
    return [before, look()];
  });
  expect(states).toEqual([
    ['U0U9', 24],
    [null, 0],
  ]);
});

it('tilts the puzzle by its attitude, gradually, and leaves the camera alone', async () => {
  const isGreen = ([red, green]) => green > 2.5 * red;
  await show(view.page, {});
  const frontIsUp = [-Math.SQRT1_2, 0, 0, Math.SQRT1_2];
  await view.page.evaluate(
    (attitude) => ((window.cube.attitude = attitude), window.cube.ready),
    frontIsUp,
  );
  const tops = [];
  for (const ms of [10, 1000]) {
    await view.page.evaluate((ms) => window.tick(ms), ms);
    tops.push(isGreen((await photograph(view.page)).at([0, 1, 0])));
  }
  expect(tops).toEqual([false, true]);
  expect(await view.page.evaluate(() => window.cube.camera)).toBeNull();
  expect(view.complaints).toEqual([]);
});
