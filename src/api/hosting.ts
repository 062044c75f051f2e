import type { Hosting } from '../core/coordinator.js';
import { invalidOption } from '../core/options.js';

export interface HostingOptions {
  /** Where table chunks are; by default `tables/` beside the script. In Node it may be `file:`. */
  readonly tablesUrl?: string | URL | null;
  /** A same-origin copy of `dist/worker.js`, for pages whose policy forbids `blob:` workers. */
  readonly workerUrl?: string | URL | null;
}

function defaultTablesUrl(): string | undefined {
  const { location } = globalThis as { location?: { protocol: string } };
  try {
    // In two steps, because bundlers take `new URL(…, import.meta.url)` for a file to include.
    const { protocol, href } = new URL('../tables/', new URL(import.meta.url));
    // webpack writes in the path that the module had on disk, which no web page may read.
    return protocol === 'file:' && location?.protocol.startsWith('http') ? undefined : href;
  } catch {
    // A bundle that is not a module has no address, so its tables are generated.
    return undefined;
  }
}

function absolute(name: string, url: string | URL): URL {
  const { document, location } = globalThis as {
    document?: { baseURI: string };
    location?: { href: string };
  };
  try {
    return new URL(url, document?.baseURI ?? location?.href);
  } catch {
    throw invalidOption(name, url, 'a URL');
  }
}

function folder(url: URL): string {
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  return url.href;
}

export function readHosting({ tablesUrl, workerUrl }: HostingOptions): Hosting {
  return {
    tablesUrl: tablesUrl ? folder(absolute('tablesUrl', tablesUrl)) : defaultTablesUrl(),
    workerUrl: workerUrl ? absolute('workerUrl', workerUrl).href : undefined,
  };
}
