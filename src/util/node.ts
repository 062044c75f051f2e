import type * as crypto from 'node:crypto';
import type { EventEmitter } from 'node:events';
import type * as fs from 'node:fs';
import type * as os from 'node:os';
import type * as workerThreads from 'node:worker_threads';
import type * as zlib from 'node:zlib';

interface NodeModules {
  'node:crypto': typeof crypto;
  'node:events': typeof EventEmitter;
  'node:fs': typeof fs;
  'node:os': typeof os;
  'node:worker_threads': typeof workerThreads;
  'node:zlib': typeof zlib;
}

interface NodeProcess {
  /** Electron's name for the kind of process. */
  readonly type?: string;
  getBuiltinModule?(name: string): unknown;
  constrainedMemory?(): number | undefined;
}

/** Electron may give Node's `process` to a page and to its workers, which are a browser's all the same. */
export function nodeProcess(): NodeProcess | undefined {
  const { process, Worker, document } = globalThis as {
    process?: NodeProcess;
    Worker?: unknown;
    document?: unknown;
  };
  const isPage = process?.type === 'renderer' || (Worker !== undefined && document !== undefined);
  const isWebWorker = process?.type === 'worker' || 'importScripts' in globalThis;
  return isPage || isWebWorker ? undefined : process;
}

/** A module of Node's, or `undefined` in a browser. It has no `import`, which bundlers would try to resolve. */
export function nodeModule<Name extends keyof NodeModules>(
  name: Name,
): NodeModules[Name] | undefined {
  return nodeProcess()?.getBuiltinModule?.(name) as NodeModules[Name] | undefined;
}
