/**
 * The element beside twisty-player, each in a fresh browser. Times are the CPU time of the page's
 * main thread, so they leave out the GPU, or the software that stands in for it. Each viewer has
 * its default look, which for twisty-player includes hint stickers.
 *
 * Arguments pick among the parts: `npm run bench -- render bytes small`.
 */

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { bundleApp } from '../../scripts/bundle-app.mjs';
import { launchChrome } from '../../scripts/chrome.mjs';
import { spyOnWebGL } from '../../scripts/gl-spy.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { median, printTable } from '../measure.mjs';

const ALG = "R U R' U' F2 D L' B ".repeat(40);
const WARM_FRAMES = 10;
const TIMED_FRAMES = 40;
const QUIET_MS = 500;

const peerFolder = mkdtempSync(path.join(os.tmpdir(), 'twisty-'));
await build({
  stdin: { contents: "import 'cubing/twisty';", resolveDir: import.meta.dirname },
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  outdir: peerFolder,
  logLevel: 'error',
});

/** twisty-player has names for few sizes; the others are described by their cuts. */
function twistyPuzzle(size) {
  if (size === 3) return '';
  const cuts = Array.from({ length: size / 2 }, (_, cut) => `f ${(2 * cut) / size}`);
  return `experimental-puzzle-description="c ${cuts.join(' ')}"`;
}

const OURS = {
  folder: 'dist',
  script: 'n-cube.js',
  tag: (size, rest) => `<n-cube size="${size}" ${rest}></n-cube>`,
};
const PEER = {
  folder: peerFolder,
  script: 'stdin.js',
  tag: (size, rest) =>
    `<twisty-player ${twistyPuzzle(size)} control-panel="none" background="none" ${rest}></twisty-player>`,
};

/** What the browser itself costs: a canvas that is only cleared, once a frame. */
function clearEveryFrame() {
  const canvas = document.querySelector('canvas');
  const gl = canvas.getContext('webgl2');
  Object.assign(canvas, {
    width: canvas.clientWidth,
    height: canvas.clientHeight,
    play() {},
    pause() {},
  });
  (function frame() {
    gl.clear(gl.COLOR_BUFFER_BIT);
    requestAnimationFrame(frame);
  })();
}
writeFileSync(path.join(peerFolder, 'bare.js'), `(${clearEveryFrame})();`);
const BARE = {
  folder: peerFolder,
  script: 'bare.js',
  tag: (_, rest) => `<canvas ${rest}></canvas>`,
};

/** Opens a page of viewers, and gives `work` the page once each has drawn a frame. */
async function onPage({ folder, script, tag }, { size, alg, count = 1, pixels = 400 }, work) {
  const viewer = tag(size, `alg="${alg}" style="width:${pixels}px;height:${pixels}px;float:left"`);
  const html = `<!doctype html><body style="margin:0"><script type="module" src="${script}"></script>${viewer.repeat(count)}`;
  const pages = { '/': html, '/blank': '<!doctype html>' };
  const server = await serveFolder(folder, {
    intercept: ({ url }, response) =>
      url in pages && response.setHeader('Content-Type', 'text/html').end(pages[url]),
  });
  const browser = await launchChrome({ defaultViewport: { width: 1600, height: 800 } });
  try {
    const page = await browser.newPage();
    const session = await page.createCDPSession();
    await page.evaluateOnNewDocument(spyOnWebGL);
    // The same origin, so that the page to be measured gets this thread and its clock.
    await page.goto(`${server.origin}/blank`);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const threadMs = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
    };
    const heapMB = async () => {
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      return (usedSize + backingStorageSize) / 1e6;
    };
    const start = await threadMs();
    await page.goto(server.origin, { timeout: 0 });
    await page.evaluate((frames) => window.glSpy.untilFrames(frames), count);
    return await work({ page, threadMs, heapMB, loadMs: (await threadMs()) - start });
  } finally {
    await browser.close();
    await server.close();
  }
}

async function bytesBeforeFirstFrame(page, folder) {
  const files = await page.evaluate(() => {
    const drawnAt = window.glSpy.firstFrameAt;
    const fetched = performance.getEntriesByType('resource').filter((it) => it.startTime < drawnAt);
    return fetched.map(({ name }) => new URL(name).pathname).filter((name) => name.endsWith('.js'));
  });
  const sizes = files.map((file) => gzipSync(readFileSync(path.join(folder, file))).length);
  return sizes.reduce((total, size) => total + size) / 1000;
}

function measureOne(viewer, size) {
  return onPage(viewer, { size, alg: ALG }, async ({ page, threadMs, heapMB, loadMs }) => {
    await page.evaluate(() => {
      const element = document.querySelector('[alg]');
      element.jumpToStart?.({ flash: false });
      void element.play();
    });
    const after = async (frames) => {
      const counts = await page.evaluate(async (frames) => {
        await window.glSpy.untilFrames(window.glSpy.frames + frames);
        return { frames: window.glSpy.frames, draws: window.glSpy.draws };
      }, frames);
      return { ...counts, ms: await threadMs() };
    };
    const [from, to] = [await after(WARM_FRAMES), await after(TIMED_FRAMES)];
    const perFrame = (key) => (to[key] - from[key]) / (to.frames - from.frames);
    await page.evaluate(() => document.querySelector('[alg]').pause());
    const draws = Math.round(perFrame('draws'));
    return { loadMs, draws, frameMs: perFrame('ms'), heap: await heapMB() };
  });
}

function measureMany(viewer) {
  const crowd = { size: 3, alg: 'R U', count: 200, pixels: 78 };
  return onPage(viewer, crowd, async ({ page, threadMs, heapMB, loadMs }) => {
    const loaded = await threadMs();
    await page.evaluate(async (quietMs) => {
      for (let seen = 0; seen < window.glSpy.frames;) {
        seen = window.glSpy.frames;
        await new Promise((resolve) => setTimeout(resolve, quietMs));
      }
    }, QUIET_MS);
    return { ms: loadMs + (await threadMs()) - loaded, heap: await heapMB() };
  });
}

/** The slowest of 20 seeks, each with the frame that shows it. */
function measureSeek() {
  let seed = 1;
  const random = (limit) => (seed = (seed * 48271) % 0x7fffffff) % limit;
  const move = () => `${1 + random(50)}${'URFDLB'[random(6)]}${['', "'", '2'][random(3)]}`;
  const alg = Array.from({ length: 70_000 }, move).join(' ');
  return onPage(OURS, { size: 100, alg }, async ({ page, threadMs }) => {
    const times = [];
    for (let seek = 0; seek < 20; seek++) {
      const start = await threadMs();
      await page.evaluate(async (index) => {
        const drawn = window.glSpy.untilFrames(window.glSpy.frames + 1);
        await Promise.all([document.querySelector('n-cube').seek(index), drawn]);
      }, random(70_000));
      times.push((await threadMs()) - start);
    }
    return Math.max(...times);
  });
}

/** Each figure's median over several runs, in which the viewers take turns. */
async function measureInTurns(viewers, size, runs) {
  const results = viewers.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, viewer] of viewers.entries()) results[at].push(await measureOne(viewer, size));
  }
  return results.map((all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((one) => one[key]))])),
  );
}

const ratioRow = (label, ours, peer) => [label, ours, peer, peer && `${(ours / peer).toFixed(2)}×`];

function rowsAt(size, ours, peer) {
  const row = (label, key) => ratioRow(`${label}, N = ${size}`, ours[key], peer?.[key]);
  return [
    row('Main-thread ms to the first frame', 'loadMs'),
    row('Main-thread ms a frame', 'frameMs'),
    row('Draw calls a frame', 'draws'),
    row('Heap MB with array buffers', 'heap'),
  ];
}

const PARTS = {
  async bytes() {
    const kilobytes = (viewer) =>
      onPage(viewer, { size: 3, alg: 'R U' }, ({ page }) =>
        bytesBeforeFirstFrame(page, viewer.folder),
      );
    const peer = await kilobytes(PEER);
    const rows = [
      ratioRow('gzip kB to the first 3D frame: script tag', await kilobytes(OURS), peer),
    ];
    for (const bundler of ['esbuild', 'vite']) {
      const { folder, remove } = await bundleApp(bundler);
      rows.push(
        ratioRow(`The same through ${bundler}`, await kilobytes({ ...OURS, folder }), peer),
      );
      remove();
    }
    return rows;
  },
  async small() {
    const [ours, peer, bare] = await measureInTurns([OURS, PEER, BARE], 3, 15);
    return [
      ...rowsAt(3, ours, peer),
      ratioRow('A canvas that is only cleared: ms to the first frame', bare.loadMs),
      ratioRow('A canvas that is only cleared: ms a frame', bare.frameMs),
      ratioRow(
        'Main-thread ms a frame above that, N = 3',
        ours.frameMs - bare.frameMs,
        peer.frameMs - bare.frameMs,
      ),
    ];
  },
  async large() {
    return [
      ...rowsAt(100, ...(await measureInTurns([OURS, PEER], 100, 3))),
      ...rowsAt(1000, await measureOne(OURS, 1000)),
      ratioRow('Slowest seek in 70,000 moves, N = 100: ms', await measureSeek()),
    ];
  },
  async many() {
    const [ours, peer] = [await measureMany(OURS), await measureMany(PEER)];
    return [
      ratioRow('200 elements: main-thread ms', ours.ms, peer.ms),
      ratioRow('200 elements: heap MB', ours.heap, peer.heap),
    ];
  },
};

try {
  const named = process.argv.slice(2);
  const unknown = named.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown) throw new Error(`There is no part “${unknown}”. Use any of: ${Object.keys(PARTS)}.`);
  const rows = [];
  for (const part of named.length > 0 ? named : Object.keys(PARTS)) {
    rows.push(...(await PARTS[part]()));
  }
  printTable('Rendering', ['', 'n-cube', 'twisty-player', 'Ratio'], rows);
} finally {
  rmSync(peerFolder, { recursive: true });
}
