import type { Script } from '../core/coordinator.js';
import { CubeError, messageOf } from '../core/errors.js';
import { nodeModule } from '../util/node.js';
import { once } from '../util/once.js';
import type { WorkerReply, WorkerRequest } from './protocol.js';

/** One interface to a browser's `Worker` and to Node's. */
export interface Thread {
  post(request: WorkerRequest, transfer?: MessagePort[]): void;
  /** Whether it should keep Node running. */
  setBusy(busy: boolean): void;
  terminate(): void;
}

export interface ThreadListener {
  onReply(reply: WorkerReply): void;
  onCrash(error: CubeError): void;
}

/**
 * By default a worker keeps up to 48 MB for short-lived garbage, and V8 lets a heap whose limit is
 * 2 GB or more grow fourfold between collections. A solver has no need of either.
 */
const NODE_LIMITS = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 1024 };

export function startThread(script: Script, listener: ThreadListener): Thread {
  try {
    return startNodeThread(script, listener) ?? startBrowserThread(script, listener);
  } catch (cause) {
    throw startError(script, messageOf(cause));
  }
}

export function coreCount(): number {
  const { navigator } = globalThis as { navigator?: { hardwareConcurrency?: number } };
  return nodeModule('node:os')?.availableParallelism() ?? navigator?.hardwareConcurrency ?? 2;
}

function startNodeThread(script: Script, listener: ThreadListener): Thread | undefined {
  const threads = nodeModule('node:worker_threads');
  if (!threads || !('source' in script)) return undefined;
  const worker = new threads.Worker(script.source, {
    eval: true,
    execArgv: [],
    resourceLimits: NODE_LIMITS,
  });
  worker.on('message', (reply: WorkerReply) => listener.onReply(reply));
  worker.on('error', (error) => listener.onCrash(crashError(error.message)));
  worker.on('exit', (code) => listener.onCrash(crashError(`it exited with code ${code}`)));
  return {
    post: (request, transfer) => worker.postMessage(request, transfer as never),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}

interface ScriptPolicy {
  createScriptURL(url: string): string;
}

/** Pages that enforce Trusted Types allow this policy by name. */
const scriptPolicy = once((): ScriptPolicy => {
  const { trustedTypes } = globalThis as {
    trustedTypes?: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy };
  };
  const rules: ScriptPolicy = { createScriptURL: (url) => url };
  try {
    return trustedTypes?.createPolicy('n-cube', rules) ?? rules;
  } catch {
    // The name is not allowed. Starting the worker will fail only if the page needs a policy.
    return rules;
  }
});

const blobUrls = new Map<string, string>();

/** A worker's script must be same-origin, which a blob is and a CDN is not. */
function blobUrlOf(source: string): string {
  const url =
    blobUrls.get(source) ?? URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  blobUrls.set(source, url);
  return url;
}

function startBrowserThread(script: Script, listener: ThreadListener): Thread {
  const [url, type] =
    'url' in script ? [script.url, 'module' as const] : [blobUrlOf(script.source), undefined];
  const worker = new Worker(scriptPolicy().createScriptURL(url), { type, name: 'n-cube' });
  worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => listener.onReply(data);
  worker.onmessageerror = () => listener.onCrash(crashError('its reply could not be read'));
  worker.onerror = (event) => {
    event.preventDefault();
    // A script that is refused or missing gives an event with no message.
    listener.onCrash(
      event.message ? crashError(event.message) : startError(script, 'it was refused'),
    );
  };
  return {
    post: (request, transfer = []) => worker.postMessage(request, transfer),
    setBusy: () => undefined,
    terminate: () => worker.terminate(),
  };
}

function crashError(detail: string): CubeError {
  return new CubeError('worker', `The worker stopped: ${detail}.`);
}

function startError(script: Script, detail: string): CubeError {
  const { crossOriginIsolated } = globalThis as { crossOriginIsolated?: boolean };
  const header = crossOriginIsolated
    ? ' On this cross-origin-isolated page it must be served with a Cross-Origin-Embedder-Policy header too.'
    : '';
  const advice =
    'url' in script
      ? `Check that worker-url (${script.url}) is a same-origin script that the page allows.${header}`
      : 'Allow “worker-src blob:” and the Trusted Types policy “n-cube” in the page’s Content Security Policy, or set worker-url.';
  return new CubeError('worker', `The worker could not start: ${detail}. ${advice}`);
}
