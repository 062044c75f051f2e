import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import jpeg from 'jpeg-js';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { Cube } from '../../src/entries/core.js';
import { colorsOf, isSameCube } from '../support/scans.js';
import { gzipBytes, openSite } from '../support/site.js';
import { axeViolations } from '../support/visit.js';

const SCRAMBLE = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B'";
const TRUTH = colorsOf(Cube.solved(3).apply(SCRAMBLE));
/** The rotations that bring each face to the front, as the control asks for them. */
const TOUR = ["x'", '', 'y', 'y2', "y'", 'x'];
const FRAMES_PER_FACE = 40;

const folder = mkdtempSync(path.join(tmpdir(), 'n-cube-scan-'));
const film = path.join(folder, 'film.mjpeg');
let site;
/** JPEG files of the six faces. */
let photos;

function save(name, bytes) {
  writeFileSync(path.join(folder, name), bytes);
  return path.join(folder, name);
}

/** Notes each request for the camera, and each stream that it gives. */
function spyOnCamera() {
  const { mediaDevices } = navigator;
  const getUserMedia = mediaDevices.getUserMedia.bind(mediaDevices);
  Object.assign(window, { requests: [], streams: [], errors: [] });
  addEventListener('cube-error', ({ detail }) => window.errors.push(detail.code));
  mediaDevices.getUserMedia = async (constraints) => {
    window.requests.push(constraints);
    if (window.refusal) throw new DOMException('', window.refusal);
    await window.answered;
    const stream = await getUserMedia(constraints);
    window.streams.push(stream);
    return stream;
  };
}

const part = (name) => `n-cube >>> [part~=${name}]`;
/** `visible` makes it poll: it would not hear of a change inside the shadow tree. */
const shown = (page, selector) =>
  page.waitForSelector(selector, { visible: true, timeout: 60_000 });
const press = async (page, name) =>
  (await shown(page, `${part(name)}:not([aria-disabled])`)).click();
const textOf = async (page, name) =>
  (await shown(page, part(name))).evaluate((node) => node.textContent);
const until = (page, test, ...args) =>
  page.waitForFunction(test, { polling: 50, timeout: 90_000 }, ...args);
const cameraStopped = (page) =>
  until(page, () => window.streams.length > 0 && window.streams.every(({ active }) => !active));
const takenCount = (page) => page.$$eval(`${part('scan-face')} svg`, (faces) => faces.length);
const upload = async (page, files) =>
  (await page.$('n-cube >>> dialog input')).uploadFile(...files);

async function scannedState(page) {
  await until(page, () => document.querySelector('n-cube').state);
  return page.$eval('n-cube', (cube) => cube.state);
}

async function visit() {
  const markup = '<n-cube controls="scan guide" view="net"></n-cube>';
  const page = await site.visit(markup, spyOnCamera);
  await shown(page, part('scan'));
  return page;
}

beforeAll(async () => {
  const args = [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${film}`,
  ];
  site = await openSite({ args });
  const page = await site.visit('<n-cube></n-cube>');
  const pictures = await page.$eval(
    'n-cube',
    async (cube, scramble, tour) => {
      const pictures = [];
      for (const [stop, rotation] of tour.entries()) {
        Object.assign(cube, {
          scramble: `${scramble} ${rotation}`,
          camera: `${6 * stop - 15} ${12 - 4 * stop}`,
        });
        await cube.ready;
        const blob = await cube.toBlob({ type: 'image/jpeg', width: 480 });
        pictures.push([...new Uint8Array(await blob.arrayBuffer())]);
      }
      return pictures;
    },
    SCRAMBLE,
    TOUR,
  );
  await page.close();
  photos = pictures.map((bytes) => Buffer.from(bytes));
  writeFileSync(film, Buffer.concat(photos.flatMap((photo) => Array(FRAMES_PER_FACE).fill(photo))));
});

afterAll(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

it('scans a filmed cube by itself, and the guide’s moves solve that cube', async () => {
  const page = await visit();
  // The code for saving is fetched in the background, and must not count as the scanner's.
  await page.$eval('n-cube', (cube) => Promise.all([cube.ready, cube.dump(), cube.toSVG()]));
  expect(await page.evaluate(() => window.requests)).toEqual([]);
  const loadedBefore = site.cdn.requests.length;

  await press(page, 'scan');
  await shown(page, `${part('scan-preview')} .mirrored .found`);
  const scannerFiles = site.cdn.requests.slice(loadedBefore);
  expect(gzipBytes(scannerFiles)).toBeGreaterThan(10_000);
  expect(gzipBytes(scannerFiles)).toBeLessThan(25_000);
  const state = await scannedState(page);
  expect(isSameCube(state, TRUTH)).toBe(true);
  await cameraStopped(page);
  expect(await page.evaluate(() => window.requests)).toMatchObject([
    { video: { facingMode: 'environment' } },
  ]);

  await shown(page, part('sticker'));
  await press(page, 'solve');
  await shown(page, part('guide-next'));
  const moves = await page.$eval('n-cube', (cube) => cube.moves);
  expect(Cube.from(state).apply(moves).isSolved).toBe(true);
  expect(page.faults).toEqual([]);
  await page.close();
});

it('keeps its faces, and stops the camera, however it is left', async () => {
  const page = await visit();
  await press(page, 'scan');
  await press(page, 'shutter');
  await shown(page, `${part('scan-face')} svg`);
  await page.keyboard.press('Escape');
  await cameraStopped(page);

  await press(page, 'scan');
  await until(page, () => window.streams.length === 2);
  expect(await takenCount(page)).toBeGreaterThan(0);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await cameraStopped(page);

  // The element goes while the browser is still asking for permission.
  await page.evaluate(
    () => void (window.answered = new Promise((allow) => (window.allow = allow))),
  );
  await press(page, 'scan-camera');
  await page.$eval('n-cube', (cube) => {
    cube.remove();
    window.allow();
  });
  await until(page, () => window.streams.length === 3);
  await cameraStopped(page);
  expect(page.faults).toEqual([]);
  await page.close();
});

it('names the reason why there is no camera, and takes photos instead', async () => {
  const page = await visit();
  const problemAfter = async (setUp, ...args) => {
    await page.evaluate(setUp, ...args);
    await press(page, 'scan');
    await shown(page, part('scan-camera'));
    const problem = await textOf(page, 'scan-problem');
    await press(page, 'scan-close');
    return problem;
  };
  const refuse = (name) => void (window.refusal = name);
  expect(await problemAfter(refuse, 'NotReadableError')).toMatch(/busy/);
  expect(await problemAfter(refuse, 'NotFoundError')).toMatch(/No camera/);
  expect(await problemAfter(refuse, 'NotAllowedError')).toMatch(/refused/);
  expect(
    await problemAfter(
      () => void Object.defineProperty(window, 'isSecureContext', { value: false }),
    ),
  ).toMatch(/https/);
  expect(await page.evaluate(() => window.errors)).toEqual(Array(4).fill('camera'));

  await press(page, 'scan');
  const files = photos.map((photo, at) => save(`${at}.jpg`, photo));
  await upload(page, [
    files[3],
    files[0],
    files[0],
    save('notes.jpg', 'not a picture'),
    files[5],
    files[1],
  ]);
  await shown(page, `${part('scan-face')} svg`);
  expect(await textOf(page, 'scan-problem')).toMatch(/notes\.jpg is not a picture/);
  expect(await takenCount(page)).toBe(5);
  expect(await axeViolations(page, 'n-cube')).toEqual([]);

  // The third face is the second again: it is retaken.
  const choosePhoto = async (file) => {
    await shown(page, `${part('scan-photos')}:not([aria-disabled])`);
    await upload(page, [file]);
  };
  await (await page.$$(part('scan-face')))[2].click();
  await choosePhoto(files[2]);
  await choosePhoto(files[4]);
  expect(isSameCube(await scannedState(page), TRUTH)).toBe(true);
  await page.close();
});

it('says that a frame has no permission', async () => {
  const page = await site.visit(
    `<iframe allow="camera 'none'" width="400" height="500" srcdoc='<script type="module" src="${site.cdn.origin}/n-cube.js"></script><n-cube controls="scan" view="net"></n-cube>'></iframe>`,
  );
  const frame = await (await page.$('iframe')).contentFrame();
  await press(frame, 'scan');
  expect(await textOf(frame, 'scan-problem')).toMatch(/frame/);
  await page.close();
});

/** The picture as a phone stores it when it is held upright: on its side, with a tag that says so. */
function onItsSide(photo) {
  const { data, width, height } = jpeg.decode(photo);
  const pixels = new Uint32Array(new Uint8Array(data).buffer);
  const turned = pixels.map(
    (_, at) => pixels[(at % height) * width + width - 1 - Math.floor(at / height)],
  );
  const exifBuffer = Buffer.from(
    '457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000',
    'hex',
  );
  return jpeg.encode(
    { data: Buffer.from(turned.buffer), width: height, height: width, exifBuffer },
    90,
  ).data;
}

it('scan() reads six files upright, and refuses bad ones with a code', async () => {
  const page = await site.visit('<n-cube view="net" alg="R U"></n-cube>');
  const inNetOrder = [0, 2, 1, 5, 4, 3].map((stop) => photos[stop]);
  // The first face fixes how the cube is held, so its rotation shows in the result.
  const files = inNetOrder.with(0, onItsSide(photos[0])).map((photo) => [...photo]);
  const { failures, algAfterFailures, result, painted } = await page.$eval(
    'n-cube',
    async (cube, files) => {
      const blobs = files.map((bytes) => new Blob([new Uint8Array(bytes)]));
      const huge = new Blob(
        ['<svg xmlns="http://www.w3.org/2000/svg" width="30000" height="30000"/>'],
        { type: 'image/svg+xml' },
      );
      const bad = [new Blob(['text']), new ImageData(64, 64), 'a.jpg', huge].map((one) =>
        blobs.with(1, one),
      );
      const failures = [];
      for (const images of [undefined, blobs.slice(1), ...bad]) {
        failures.push(await cube.scan(images).catch(({ code }) => code));
      }
      const algAfterFailures = cube.alg;
      const result = await cube.scan(blobs.with(2, await createImageBitmap(blobs[2])));
      return { failures, algAfterFailures, result, painted: [cube.state, cube.interaction] };
    },
    files,
  );
  expect(failures).toEqual([...Array(5).fill('invalid-image'), 'too-large']);
  expect(algAfterFailures).toBe('R U');
  expect(result).toEqual({ state: TRUTH, doubtful: [] });
  expect(painted).toEqual([TRUTH, 'paint']);
  await page.close();
});
