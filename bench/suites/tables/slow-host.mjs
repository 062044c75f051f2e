import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { serveFolder } from '../../../scripts/serve.mjs';

const TICK_MS = 10;

/** Serves a folder through one link of this speed, which its responses share equally. */
export async function serveSlowly(folder, bitsPerSecond) {
  if (bitsPerSecond === Infinity) return serveFolder(folder);
  const unsent = new Map();
  let sentAt = performance.now();
  const timer = setInterval(() => {
    const elapsedMs = performance.now() - sentAt;
    sentAt += elapsedMs;
    const share = Math.ceil((bitsPerSecond * elapsedMs) / 8000 / unsent.size);
    for (const [response, bytes] of unsent) {
      unsent.set(response, bytes.subarray(share));
      if (bytes.length > share) response.write(bytes.subarray(0, share));
      else response.end(bytes);
      if (response.writableEnded || response.destroyed) unsent.delete(response);
    }
  }, TICK_MS);
  const host = await serveFolder(folder, {
    async intercept({ url }, response) {
      const bytes = await readFile(path.join(folder, url)).catch(() => undefined);
      return bytes && unsent.set(response, bytes);
    },
  });
  return { ...host, close: () => (clearInterval(timer), host.close()) };
}
