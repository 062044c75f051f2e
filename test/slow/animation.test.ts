/** `toAnimation`, opened by decoders that share no code with its encoders. */

import { GifReader } from 'omggif';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { openSite } from '../support/site.js';

const WIDTH = 96;
/** Two moves of 360 ms at 25 frames a second, and the start. */
const FRAMES = 19;

let site, page;
beforeAll(async () => {
  site = await openSite();
  page = await site.visit(
    `<n-cube scramble="F D" alg="R U" labels="UF:A" mask="FR:teal" controls="file"></n-cube>`,
    () => {
      window.pixelsOf = (image, width) => {
        const context = new OffscreenCanvas(width, width).getContext('2d');
        context.fillStyle = 'white';
        context.fillRect(0, 0, width, width);
        context.drawImage(image, 0, 0);
        return Array.from(context.getImageData(0, 0, width, width).data);
      };
    },
  );
  await page.$eval('n-cube', (cube) => cube.ready);
});
afterAll(() => site?.close());
afterEach(() => expect(page.faults).toEqual([]));

const stillAt = (cursor) =>
  page.$eval(
    'n-cube',
    async (cube, cursor, width) => {
      await cube.seek(cursor);
      return window.pixelsOf(await createImageBitmap(await cube.toBlob({ width })), width);
    },
    cursor,
    WIDTH,
  );

const meanError = (a, b) =>
  a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;

async function expectEnds(first, last) {
  const [start, end] = [await stillAt(0), await stillAt(2)];
  expect(meanError(start, end)).toBeGreaterThan(8);
  expect(meanError(first, start)).toBeLessThan(4);
  expect(meanError(last, end)).toBeLessThan(4);
}

const isEncoder = (path) => /gif|video/.test(path);

it('makes a GIF of the whole timeline, and loads no encoder before that', async () => {
  await page.click('n-cube >>> [part~=file-toggle]');
  expect(site.cdn.requests.filter(isEncoder)).toEqual([]);
  const { bytes, type, fractions } = await page.$eval(
    'n-cube',
    async (cube, width) => {
      const fractions = [];
      const blob = await cube.toAnimation({
        width,
        fps: 25,
        onProgress: ({ fraction }) => fractions.push(fraction),
      });
      return {
        bytes: Array.from(new Uint8Array(await blob.arrayBuffer())),
        type: blob.type,
        fractions,
      };
    },
    WIDTH,
  );
  expect(site.cdn.requests.filter(isEncoder)).toHaveLength(1);
  const gif = new GifReader(Buffer.from(bytes));
  expect([type, gif.width, gif.height, gif.numFrames(), gif.loopCount()]).toEqual([
    'image/gif',
    WIDTH,
    WIDTH,
    FRAMES,
    0,
  ]);
  expect([fractions.length, fractions.at(-1)]).toEqual([FRAMES, 1]);
  const canvas = new Uint8Array(4 * WIDTH * WIDTH);
  const frames = fractions.map(
    (_, at) => (gif.decodeAndBlitFrameRGBA(at, canvas), Array.from(canvas)),
  );
  expect(fractions.map((_, at) => gif.frameInfo(at).delay)).toEqual([
    74,
    ...Array(FRAMES - 2).fill(4),
    74,
  ]);
  expect(new Set(frames.map(String)).size).toBe(FRAMES);
  await expectEnds(frames[0], frames.at(-1));
});

it.each(['video/webm', 'video/mp4'])('makes a %s that the browser plays', async (type) => {
  const { count, seconds, first, last } = await page.$eval(
    'n-cube',
    async (cube, type, width) => {
      const video = Object.assign(document.createElement('video'), { muted: true });
      const next = (event) => new Promise((resolve) => video.addEventListener(event, resolve));
      video.src = URL.createObjectURL(await cube.toAnimation({ type, width, fps: 25 }));
      await next('loadeddata');
      video.playbackRate = 4;
      await Promise.all([next('ended'), video.play()]);
      const count = video.getVideoPlaybackQuality().totalVideoFrames;
      async function pixelsAt(time) {
        video.currentTime = time;
        await next('seeked');
        return window.pixelsOf(video, width);
      }
      const seconds = video.duration;
      return { count, seconds, first: await pixelsAt(0), last: await pixelsAt(seconds - 0.1) };
    },
    type,
    WIDTH,
  );
  expect(count).toBe(FRAMES);
  expect(seconds).toBeCloseTo(FRAMES * 0.04 + 1.4, 1);
  await expectEnds(first, last);
});

it('films an element that is off the page as it was at the call, and leaves it alone', async () => {
  const result = await page.evaluate(async () => {
    const cube = Object.assign(document.createElement('n-cube'), {
      alg: 'R U F',
      view: 'net',
      labels: 'colors',
    });
    const options = { width: 80, fps: 5 };
    const sizes = [(await cube.toAnimation(options)).size];
    await cube.seek(1);
    const events = [];
    for (const type of ['cube-move', 'cube-change', 'play']) {
      cube.addEventListener(type, () => events.push(type));
    }
    sizes.push((await cube.toAnimation(options)).size);
    const untouched = [cube.cursor, ...events];
    const onProgress = () => Object.assign(cube, { size: 5, view: '3d', labels: null });
    sizes.push((await cube.toAnimation({ ...options, onProgress })).size);
    return [untouched, new Set(sizes).size];
  });
  expect(result).toEqual([[1], 1]);
});

it('stops when it is aborted, and refuses what is past its limits', async () => {
  const outcomes = await page.$eval('n-cube', async (cube) => {
    const controller = new AbortController();
    let frames = 0;
    const onProgress = () => ++frames === 2 && controller.abort();
    const long = Object.assign(document.createElement('n-cube'), { alg: '(R U)400' });
    const calls = [
      cube.toAnimation({ width: 16, signal: controller.signal, onProgress }),
      cube.toAnimation({ signal: AbortSignal.abort() }),
      cube.toAnimation({ type: 'image/png' }),
      cube.toAnimation({ fps: 60 }),
      cube.toAnimation({ width: 5000 }),
      long.toAnimation(),
    ];
    const errors = await Promise.all(calls.map((call) => call.catch((error) => error)));
    return [...errors.map(({ name, code }) => (name === 'AbortError' ? name : code)), frames];
  });
  expect(outcomes).toEqual([
    'AbortError',
    'AbortError',
    'invalid-option',
    'invalid-option',
    'too-large',
    'too-large',
    2,
  ]);
});
