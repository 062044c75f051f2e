import type * as crypto from 'node:crypto';
import type * as fs from 'node:fs';
import type * as os from 'node:os';
import type * as workerThreads from 'node:worker_threads';
import type * as zlib from 'node:zlib';

interface NodeModules {
  'node:crypto': typeof crypto;
  'node:fs': typeof fs;
  'node:os': typeof os;
  'node:worker_threads': typeof workerThreads;
  'node:zlib': typeof zlib;
}

/** A module of Node's, or `undefined` in a browser. It has no `import`, which bundlers would try to resolve. */
export function nodeModule<Name extends keyof NodeModules>(
  name: Name,
): NodeModules[Name] | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  return process?.getBuiltinModule?.(name) as NodeModules[Name] | undefined;
}
