import path from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { serveFolder } from '../../../scripts/serve.mjs';

export const INSTALLED = path.join(inject('consumer'), 'node_modules/n-cube');

/** Black, so that a cube's are the only colours. It has no style, which a policy might forbid. */
export const pageOf = (body) =>
  `<!doctype html><meta charset="utf-8"><title>Host</title><body bgcolor="black">${body}`;

/** Serves a folder until the test ends. */
export async function serve(folder, intercept) {
  const server = await serveFolder(folder, {
    intercept: (request, response) =>
      request.url === '/favicon.ico'
        ? response.writeHead(204).end()
        : intercept?.(request, response),
  });
  onTestFinished(server.close);
  return server;
}

/** Serves one page, and the folder beside it. */
export function serveSite(folder, body, headers = {}) {
  return serve(folder, ({ url }, response) => {
    if (url !== '/') return false;
    return response.writeHead(200, { 'Content-Type': 'text/html', ...headers }).end(pageOf(body));
  });
}

/** The installed package on an origin of its own. It fails any path that `outage` matches. */
export async function serveCDN(folder = INSTALLED) {
  const cdn = await serve(folder, ({ url }, response) => {
    return cdn.outage?.test(url) && response.writeHead(503).end();
  });
  cdn.script = `<script type="module" src="${cdn.origin}/dist/n-cube.js"></script>`;
  return cdn;
}

/** Opens a page that takes the script from another origin, and resolves with that origin's server. */
export async function openWithScriptTag(driver, body = '<n-cube></n-cube>', folder = INSTALLED) {
  const cdn = await serveCDN(folder);
  await driver.open((await serveSite(folder, cdn.script + body)).origin);
  return cdn;
}
