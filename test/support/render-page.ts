/** A page that has the built element, and ways to read what it draws. */

import { PNG } from 'pngjs';
import { inject } from 'vitest';
import { bundleApp } from '../../scripts/bundle-app.mjs';
import { launchChrome } from '../../scripts/chrome.mjs';
import { spyOnWebGL } from '../../scripts/gl-spy.mjs';
import { serveFolder } from '../../scripts/serve.mjs';
import { Projection } from '../../src/geometry/camera.js';
import { cubeModel } from '../../src/puzzles/cube/cube.js';
import { framingRadius } from '../../src/render/framing.js';
import { readCamera } from '../../src/render/view-options.js';

/** The page's clock stands still, so that each frame is at a known time. */
function installHelpers() {
  // So that the WebGL canvas can be read at any time while it is laid over an element.
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
  let now = 0;
  performance.now = () => now;
  window.tick = async (ms = 0) => {
    now += ms;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  };
  window.create = (attributes, [width, height]) => {
    const cube = document.createElement('n-cube');
    for (const [name, value] of Object.entries(attributes)) cube.setAttribute(name, value);
    Object.assign(cube.style, { width: `${width}px`, height: `${height}px`, float: 'left' });
    return cube;
  };
  window.snapshot = (cube = window.cube) => {
    const canvas = cube.shadowRoot.querySelector('canvas:last-of-type');
    if (canvas.hidden) throw new Error('The element is not showing its canvas.');
    return canvas.toDataURL();
  };
}

export class Picture {
  constructor(dataUrl, attributes = {}) {
    const { width, height, data } = PNG.sync.read(Buffer.from(dataUrl.split(',')[1], 'base64'));
    Object.assign(this, { width, height, data });
    const { shape } = cubeModel(3);
    const radius = framingRadius({ shape, hints: 'hints' in attributes });
    this.projection = new Projection(readCamera(attributes.camera, shape), radius);
  }

  /** Red, green, blue and alpha. */
  pixel(column, row) {
    const at = 4 * (row * this.width + column);
    return [...this.data.subarray(at, at + 4)];
  }

  /** The pixel where `Projection` puts a point of a cube that does not levitate. */
  at(point) {
    const [x, y] = this.projection.project(point);
    const unit = Math.min(this.width, this.height) / 2;
    return this.pixel(
      Math.floor(this.width / 2 + x * unit),
      Math.floor(this.height / 2 - y * unit),
    );
  }

  /** The first and last column and row with a pixel of at least this alpha. */
  bounds(alpha) {
    const box = { left: Infinity, right: -1, top: Infinity, bottom: -1 };
    for (let at = 0; at < this.width * this.height; at++) {
      if (this.data[4 * at + 3] < alpha) continue;
      const [column, row] = [at % this.width, Math.floor(at / this.width)];
      box.left = Math.min(box.left, column);
      box.right = Math.max(box.right, column);
      box.top = Math.min(box.top, row);
      box.bottom = row;
    }
    return box;
  }
}

const SIZE = [160, 160];

/** It has the script-tag build, or the library build through `bundler`. */
export async function openRenderPage(bundler = inject('bundler')) {
  const app = bundler && (await bundleApp(bundler));
  const html =
    '<!doctype html><body style="margin:0"><script type="module" src="/n-cube.js"></script>';
  const server = await serveFolder(app?.folder ?? 'dist', {
    intercept: ({ url }, response) =>
      ['/', '/favicon.ico'].includes(url) &&
      response.setHeader('Content-Type', 'text/html').end(html),
  });
  const browser = await launchChrome();
  async function openTab() {
    const tab = await browser.newPage();
    await tab.evaluateOnNewDocument(spyOnWebGL);
    await tab.evaluateOnNewDocument(installHelpers);
    await tab.goto(server.origin);
    return tab;
  }
  const page = await openTab();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    const text = message.text();
    if (message.type() === 'error' || /INVALID_|cannot use WebGL/.test(text)) complaints.push(text);
  });

  return {
    page,
    openTab,
    /** Errors on the page, and WebGL's warnings. */
    complaints,
    /** Makes one element the page's only one, as `window.cube`. */
    async show(attributes, size = SIZE) {
      const dataUrl = await page.evaluate(
        async (...args) => {
          document.body.replaceChildren((window.cube = window.create(...args)));
          await window.cube.ready;
          if (window.cube.error) throw window.cube.error;
          return window.snapshot();
        },
        attributes,
        size,
      );
      return new Picture(dataUrl, attributes);
    },
    /** That element's SVG, as the browser paints it at the size of its canvas. */
    async svg(attributes) {
      const dataUrl = await page.evaluate(async () => {
        const { clientWidth: width, clientHeight: height } = window.cube;
        const image = new Image();
        image.src = `data:image/svg+xml,${encodeURIComponent(await window.cube.toSVG({ width }))}`;
        await image.decode();
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        canvas.getContext('2d').drawImage(image, 0, 0);
        return canvas.toDataURL();
      });
      return new Picture(dataUrl, attributes);
    },
    /** Pictures of the element making moves, this many milliseconds apart. The last is at rest. */
    async film(moves, stepMs, attributes) {
      const dataUrls = await page.evaluate(
        async (moves, stepMs) => {
          const frames = [];
          let isDone = false;
          void window.cube.move(moves).then(() => (isDone = true));
          await window.tick();
          while (!isDone) {
            await window.tick(stepMs);
            frames.push(window.snapshot());
          }
          return frames;
        },
        moves,
        stepMs,
      );
      return dataUrls.map((dataUrl) => new Picture(dataUrl, attributes));
    },
    async close() {
      await browser.close();
      await server.close();
      app?.remove();
    },
  };
}
