/** A page on one origin that loads `dist/` from another, as it would from a CDN. */

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchChrome } from '../../scripts/chrome.mjs';
import { serveFolder } from '../../scripts/serve.mjs';

export async function openSite(launchOptions) {
  let markup = '';
  /** Requests that match wait until they are released. */
  let hold;
  const cdn = await serveFolder('dist', {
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
    async visit(body, beforeScripts) {
      markup = `<!doctype html><script type="module" src="${cdn.origin}/n-cube.js"></script>${body}`;
      cdn.requests.length = 0;
      const page = await (await browser.createBrowserContext()).newPage();
      page.faults = [];
      page.on('pageerror', (error) => page.faults.push(String(error)));
      if (beforeScripts) await page.evaluateOnNewDocument(beforeScripts);
      await page.goto(site.origin);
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

export function gzipBytes(paths) {
  return paths.reduce((total, path) => total + gzipSync(readFileSync(`dist${path}`)).length, 0);
}
