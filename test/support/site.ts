/** A page on one origin that loads `dist/` from another, as it would from a CDN. */

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveFolder } from '../../scripts/serve.mjs';

export async function openSite(launchOptions, folder = 'dist') {
  let markup = '';
  /** Requests that match wait until they are released. */
  let hold;
  const cdn = await serveFolder(folder, {
    intercept: async ({ url }) => void (hold?.pattern.test(url) && (await hold.released)),
  });
  const site = await serveFolder('dist', {
    intercept: (_, response) =>
      response.setHeader('Content-Type', 'text/html; charset=utf-8').end(markup),
  });
  const browser = await launchChrome(launchOptions);

  return {
    cdn,
    /** Opens a page with nothing cached. Its `faults` are its uncaught errors and rejections. */
    async visit(body, beforeScripts, navigation) {
      markup = `<!doctype html><script type="module" src="${cdn.origin}/n-cube.js"></script>${body}`;
      cdn.requests.length = 0;
      const page = await (await browser.createBrowserContext()).newPage();
      page.faults = [];
      page.on('pageerror', (error) => page.faults.push(String(error)));
      if (beforeScripts) await page.evaluateOnNewDocument(beforeScripts);
      await page.goto(site.origin, navigation);
      return page;
    },
    holdBack(pattern) {
      let release;
      hold = { pattern, released: new Promise((resolve) => (release = resolve)) };
      return release;
    },
    async close() {
      await browser.close();
      await Promise.all([cdn.close(), site.close()]);
    },
  };
}

export function gzipBytes(paths, folder = 'dist') {
  return paths.reduce((total, path) => total + gzipSync(readFileSync(folder + path)).length, 0);
}

/** The gzip size of every script that a lone element asks for before its first 3D frame. */
export async function firstFrameBytes(folder) {
  const site = await openSite({}, folder);
  try {
    const page = await site.visit('<n-cube alg="R U"></n-cube>', () => {
      const { drawElements } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.drawElements = function (...args) {
        window.drawnAt ??= performance.now();
        drawElements.apply(this, args);
      };
    });
    const paths = await page.$eval('n-cube', async (cube) => {
      await cube.ready;
      return performance
        .getEntriesByType('resource')
        .filter(({ name, startTime }) => name.endsWith('.js') && startTime < window.drawnAt)
        .map(({ name }) => new URL(name).pathname);
    });
    return gzipBytes([...new Set(paths)], folder);
  } finally {
    await site.close();
  }
}
