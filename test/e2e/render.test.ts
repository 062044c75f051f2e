/** The WebGL view of the built script, by its pixels and by its calls. */

import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { HINT_DISTANCE } from '../../src/render/framing.js';
import { range, sum } from '../../src/util/numbers.js';
import { openRenderPage, Picture } from '../support/render-page.js';

const OPAQUE = 255;
const HEAD_ON = '0 0';

let view;
beforeAll(async () => (view = await openRenderPage()));
afterAll(() => view?.close());
afterEach(() => expect(view.complaints.splice(0)).toEqual([]));

const mean = (values) => sum(values) / values.length;
const brightness = ([red, green, blue]) => red + green + blue;
const steps = (count) => range(count).map((step) => (2 * step) / (count - 1) - 1);

/** Points of the front face, in a square about `[x, y]`. */
const patch = ([x, y], reach, count = 12) =>
  steps(count).flatMap((u) => steps(count).map((v) => [x + u * reach, y + v * reach, 1]));

function hueOf([red, green, blue]) {
  if (Math.min(red, green, blue) > 180) return 'white';
  if (blue > red && blue > green) return 'blue';
  if (green > red) return 'green';
  return green > 0.7 * red ? 'yellow' : green > 0.4 * red ? 'orange' : 'red';
}

function correlation(first, second) {
  const [a, b] = [first, second].map((values) => values.map((value) => value - mean(values)));
  const product = (x, y) => sum(x.map((value, at) => value * y[at]));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

describe.each([3, 9])('a cube of size %i', (size) => {
  /** The middle of the stickers in the last row or column. */
  const outer = 1 - 1 / size;
  const reach = 0.6 / size;

  it('shows each sticker where the projection puts it, on a clear background', async () => {
    const picture = await view.show({ size, scramble: 'R', camera: '35 30 0.9' }, [220, 160]);
    const points = [[0, 0, 1], [outer, 0, 1], [0, 1, 0], [outer, 1, 0], [1, 0, 0]]; // prettier-ignore
    const hues = points.map((point) => hueOf(picture.at(point)));
    expect(hues).toEqual(['green', 'yellow', 'white', 'green', 'red']);
    expect(picture.pixel(0, 0)).toEqual([0, 0, 0, 0]);
  });

  it('has a highlight that moves across a face with the camera', async () => {
    const highlightFrom = async (camera) => {
      const picture = await view.show({ size, camera, style: '--n-cube-f: black' });
      const middles = patch([0, 0], outer, size);
      const weights = middles.map((point) => brightness(picture.at(point)) ** 4);
      return sum(middles.map(([x], at) => x * weights[at])) / sum(weights);
    };
    expect(await highlightFrom('-2 -18')).toBeLessThan(-0.2);
    expect(await highlightFrom('18 -18')).toBeGreaterThan(0.2);
  });

  it('carries each smudge with its sticker, the right way up', async () => {
    const look = { size, camera: HEAD_ON, style: '--n-cube-f: white' };
    const clean = await view.show(look, [320, 320]);
    const before = await view.show({ ...look, stickers: 'worn' }, [320, 320]);
    const after = (await view.film('F', 1000, look)).at(-1);
    const wear = (picture, points) =>
      points.map((point) => brightness(picture.at(point)) / brightness(clean.at(point)));
    const turned = (points) => points.map(([x, y, z]) => [y, -x, z]);

    for (const middle of [
      [outer, outer],
      [0, outer],
      [0, 0],
    ]) {
      // prettier-ignore
      const points = patch(middle, reach);
      expect(correlation(wear(before, points), wear(after, turned(points)))).toBeGreaterThan(0.85);
    }
    const corner = patch([outer, outer], reach);
    expect(Math.min(...wear(before, corner))).toBeLessThan(0.9);
    expect(correlation(wear(before, corner), wear(after, corner))).toBeLessThan(0.6);
  });

  it('colours the plastic itself when it has no stickers', async () => {
    const border = [1 / size - 0.12 / size, 0, 1];
    const look = { size, camera: `${HEAD_ON} ${size}` };
    const [stickered, dyed] = [
      await view.show(look),
      await view.show({ ...look, stickers: 'none' }),
    ];
    expect(dyed.at(border)[1]).toBeGreaterThan(1.5 * stickered.at(border)[1]);
    expect(hueOf(dyed.at(border))).toBe('green');
  });

  it('shows the three hidden faces as hints', async () => {
    const picture = await view.show({ size, hints: '' }, [240, 240]);
    const far = -HINT_DISTANCE * Math.sqrt(3);
    const hints = [[far, 0, outer], [outer, 0, far], [0, far, 0]].map((point) => picture.at(point)); // prettier-ignore
    expect(hints.map(hueOf)).toEqual(['orange', 'blue', 'yellow']);
    expect(Math.min(...hints.map((pixel) => pixel[3]))).toBeGreaterThan(128);
  });

  it('is solid: nothing shows between its pieces, or through a turning layer', async () => {
    const look = { size, camera: HEAD_ON };
    const pictures = [await view.show(look), ...(await view.film('2R', 60, look))];
    expect(pictures.length).toBeGreaterThan(3);
    for (const picture of pictures) {
      const alphas = patch([0, 0], 0.6, 64).map((point) => picture.at(point)[3]);
      expect(Math.min(...alphas)).toBe(OPAQUE);
    }
  });

  it.each([
    [{ levitate: '' }, [150, 90]],
    [{ hints: '', camera: '8 50' }, [90, 150]],
  ])('fills its box and stays inside it while turning, with %o', async (look, box) => {
    await view.show({ size, ...look }, box);
    const boxes = (await view.film('F R U x', 90)).map((picture) => picture.bounds(16));
    expect(boxes.length).toBeGreaterThan(3);
    const margins = boxes.flatMap(({ left, right, top, bottom }) => [
      ...[left, box[0] - 1 - right],
      ...[top, box[1] - 1 - bottom],
    ]);
    expect(Math.min(...margins)).toBeGreaterThan(0);
    expect(Math.min(...margins)).toBeLessThan(10);
  });
});

it('bobs above a soft shadow that stays on the floor', async () => {
  await view.show({ levitate: '' });
  const pictures = [];
  for (let step = 0; step < 8; step++) {
    pictures.push(new Picture(await view.page.evaluate(() => tick(450).then(() => snapshot()))));
  }
  const travel = (rows) => Math.max(...rows) - Math.min(...rows);
  expect(travel(pictures.map((picture) => picture.bounds(OPAQUE).top))).toBeGreaterThanOrEqual(4);
  expect(travel(pictures.map((picture) => picture.bounds(8).bottom))).toBeLessThanOrEqual(2);
  const beneath = pictures[0].pixel(60, 142);
  expect(brightness(beneath)).toBe(0);
  expect(beneath[3]).toBeGreaterThan(10);
  expect(beneath[3]).toBeLessThan(160);
});

it('takes any CSS colour', async () => {
  const picture = await view.show({ style: '--n-cube-f: oklch(0.5 0.2 260)' });
  expect(hueOf(picture.at([0, 0, 1]))).toBe('blue');
});

it.each(['pyraminx', 'megaminx', 'skewb', 'square1', 'clock'])('draws a %s', async (puzzle) => {
  const { top, bottom } = (await view.show({ puzzle, stickers: 'worn' }, [100, 100])).bounds(
    OPAQUE,
  );
  expect(top).toBeGreaterThan(0);
  expect(bottom).toBeLessThan(99);
  expect(bottom - top).toBeGreaterThan(65);
});

describe('a large cube', () => {
  /** The largest step in any channel between neighbouring points of the front face. */
  function roughness(picture) {
    const pixels = steps(80).map((x) => picture.at([0.85 * x, 0.1, 1]));
    const change = (pixel, at) =>
      pixel.map((value, channel) => Math.abs(value - pixels[at][channel]));
    return Math.max(...pixels.slice(1).flatMap(change));
  }

  it.each([100, 1000])('has no moiré in its seams at size %i', async (size) => {
    expect(roughness(await view.show({ size }))).toBeLessThan(5);
  });

  it('blends stripes that are finer than pixels', async () => {
    const scramble = range(333).map((stripe) => `${3 * stripe + 2}R2`);
    const picture = await view.show({ size: 1000, scramble: scramble.join(' ') });
    expect(roughness(picture)).toBeLessThan(16);
    const [, green, blue] = picture.at([0, 0, 1]);
    expect(blue / green).toBeGreaterThan(0.7);
    expect(blue / green).toBeLessThan(1);
  });

  it('uploads only what a turn changes, and then looks as if drawn afresh', async () => {
    const size = 201;
    const texels = () => view.page.evaluate(() => glSpy.texels);
    await view.show({ size, scramble: '9Fw' });
    const before = await texels();
    const patched = (await view.film('20-31Rw', 1000)).at(-1);
    expect((await texels()) - before).toBeLessThan(1.4 * 4 * 12 * size);

    await untilFreed();
    const afresh = await view.show({ size, scramble: '9Fw 20-31Rw' });
    expect(patched.data.equals(afresh.data)).toBe(true);
  });
});

it('gives way to the SVG view where the driver refuses a shader', async () => {
  const page = await view.openTab();
  const shown = await page.evaluate(async () => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader) {
      shaderSource.call(this, shader, 'not GLSL');
    };
    document.body.append((window.cube = create({}, [60, 60])));
    await cube.ready;
    return cube.shadowRoot.querySelectorAll('svg:not([hidden]) path').length;
  });
  await page.close();
  expect(shown).toBeGreaterThan(3);
});

/** Empties the page, and gives the number of GPU resources once the unused ones have been freed. */
function untilFreed() {
  return view.page.evaluate(async () => {
    document.body.replaceChildren();
    const [{ canvas }] = glSpy.contexts;
    while (canvas.width > 1) await tick();
    return glSpy.live.size;
  });
}

describe('the shared context', () => {
  it.each([3, 100, 1000])('draws a frame in at most 8 calls at size %i', async (size) => {
    const counts = () => view.page.evaluate(() => [glSpy.draws, glSpy.frames]);
    await view.show({ size, stickers: 'worn', levitate: '' }, [60, 60]);
    const [drawsBefore, framesBefore] = await counts();
    await view.film('2R', 100);
    const [draws, frames] = await counts();
    expect(frames).toBeGreaterThan(framesBefore);
    expect((draws - drawsBefore) / (frames - framesBefore)).toBeLessThanOrEqual(8);
  });

  it('serves 200 elements, each with its own picture', async () => {
    const [contexts, dataUrls] = await view.page.evaluate(async () => {
      const cubes = Array.from({ length: 200 }, (_, at) =>
        create({ size: 2, scramble: at % 2 ? 'y' : '' }, at % 3 ? [24, 24] : [30, 24]),
      );
      document.body.replaceChildren(...cubes);
      await Promise.all(cubes.map((cube) => cube.ready));
      return [glSpy.contexts.size, cubes.map((cube) => snapshot(cube))];
    });
    expect(contexts).toBe(1);
    const fronts = dataUrls.map((dataUrl) => hueOf(new Picture(dataUrl).at([-0.5, -0.5, 1])));
    expect(fronts).toEqual(range(200).map((at) => (at % 2 ? 'red' : 'green')));
  });

  it.each([3, 20])('redraws a cube of size %i when it is restored', async (size) => {
    const expected = await view.show({ size, scramble: 'R U' });
    await view.show({ size, scramble: 'R' });
    const dataUrl = await view.page.evaluate(async () => {
      const [context] = glSpy.contexts;
      const control = context.getExtension('WEBGL_lose_context');
      const event = (type) =>
        new Promise((resolve) => context.canvas.addEventListener(type, resolve));
      control.loseContext();
      await event('webglcontextlost');
      await cube.move('U', { animate: false });
      await tick();
      control.restoreContext();
      await event('webglcontextrestored');
      await tick();
      return snapshot();
    });
    expect(new Picture(dataUrl).data.equals(expected.data)).toBe(true);
  });

  it('is laid over a view that moves alone, and leaves a copy when it is removed', async () => {
    await view.show({ size: 2 });
    const states = await view.page.evaluate(async () => {
      const own = cube.shadowRoot.querySelector('canvas');
      const rival = create({ size: 3 }, [60, 20]);
      const move = async () => {
        cube.levitate = true;
        for (let frame = 0; frame < 4; frame++) await tick(16);
      };
      const actions = [
        move,
        () => (document.body.append(rival), (rival.levitate = true), rival.ready),
        () => (rival.remove(), move()),
        () => ((cube.levitate = false), cube.ready),
        move,
        () => (cube.remove(), tick()),
      ];
      const seen = [];
      for (const action of actions) {
        await action();
        seen.push({
          isOverlaid: own.nextSibling instanceof HTMLCanvasElement,
          hasCopy: own.getContext('2d').getImageData(80, 80, 1, 1).data[3] > 0,
        });
      }
      return seen;
    });
    const [overlaid, copied] = [true, false].map((isOverlaid) => ({
      isOverlaid,
      hasCopy: !isOverlaid,
    }));
    expect(states).toEqual([
      overlaid,
      copied,
      overlaid,
      copied,
      overlaid,
      { isOverlaid: false, hasCopy: false },
    ]);
  });

  it('has freed everything after 500 mounts and removals', async () => {
    await view.show({});
    const before = await untilFreed();
    const most = await view.page.evaluate(async () => {
      const looks = [
        { size: 2 },
        { size: 2, hints: '' },
        { size: 8 },
        { size: 30, stickers: 'worn' },
      ];
      for (let batch = 0; batch < 10; batch++) {
        const cubes = Array.from({ length: 50 }, (_, at) => create(looks[at % 4], [8, 8]));
        document.body.replaceChildren(...cubes);
        await Promise.all(cubes.map((cube) => cube.ready));
      }
      return glSpy.live.size;
    });
    expect(most).toBeGreaterThan(before);
    expect(await untilFreed()).toBe(before);
  });
});
