import type { Hosting } from '../core/coordinator.js';
import { invalidOption } from '../core/options.js';
import { once } from '../util/once.js';

export interface HostingOptions {
  /** Where table chunks are; by default `tables/` beside the script. In Node it may be `file:`. */
  readonly tablesUrl?: string | URL | null;
  /** A same-origin copy of `dist/worker.js`, for pages whose policy forbids `blob:` workers. */
  readonly workerUrl?: string | URL | null;
}

/** `tables/` beside the script. A bundler leaves that folder behind, so then there is none. */
const defaultTablesUrl = once((): string | undefined => {
  const { location } = globalThis as { location?: { protocol: string } };
  try {
    const script = new URL(import.meta.url);
    const isMoved = !script.pathname.endsWith(`/${String(import.meta.builtFile)}`);
    // webpack writes in the path that the module had on disk, which no web page may read.
    const isUnreadable = script.protocol === 'file:' && location?.protocol.startsWith('http');
    // In two steps, because bundlers take `new URL(…, import.meta.url)` for a file to include.
    return isMoved || isUnreadable ? undefined : new URL('../tables/', script).href;
  } catch {
    // A bundle that is not a module has no address.
    return undefined;
  }
});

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
