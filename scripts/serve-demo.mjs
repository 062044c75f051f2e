import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { serveFolder } from './serve.mjs';

/** The pages name the script by a relative path, so that any static server can host them too. */
const RELATIVE_DIST = /(?<=src=")(\.\.\/)+dist\//g;

async function readPage(url) {
  const file = url.split('?')[0].replace(/\/$/, '/index.html');
  if (!/^(\/[\w-]+)+\.html$/.test(file)) return undefined;
  return readFile(path.join('demo', file), 'utf8').catch(() => undefined);
}

/**
 * Serves `demo/` on one origin, with its pages loading `dist/` from another. That second port is
 * random, so the site's `/dist/` redirects to it: copied HTML needs an address that lasts.
 */
export async function serveDemo({ port } = {}) {
  const cdn = await serveFolder('dist');
  async function intercept({ url }, response) {
    if (url.startsWith('/dist/')) {
      response.writeHead(307, { Location: cdn.origin + url.slice('/dist'.length) }).end();
      return true;
    }
    const page = await readPage(url);
    if (page === undefined) return false;
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' });
    response.end(page.replace(RELATIVE_DIST, `${cdn.origin}/`));
    return true;
  }
  try {
    const site = await serveFolder('demo', { port, intercept });
    return { site, cdn, close: () => Promise.all([site.close(), cdn.close()]) };
  } catch (error) {
    await cdn.close();
    throw error;
  }
}
