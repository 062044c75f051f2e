import { loadChunk } from '../core/chunk.js';
import { Pool } from '../worker/pool.js';
import type { Script } from '../worker/thread.js';

/** Each worker's script is a lazy chunk of its own, so that no bundler needs settings for it. */
const SOURCES = {
  'two-phase': () => import('./programs/two-phase.ts?worker-source'),
  thistlethwaite: () => import('./programs/thistlethwaite.ts?worker-source'),
  optimal: () => import('./programs/optimal.ts?worker-source'),
  beginner: () => import('./programs/beginner.ts?worker-source'),
  pocket: () => import('./programs/pocket.ts?worker-source'),
  'three-phase': () => import('./programs/three-phase.ts?worker-source'),
  reduction: () => import('./programs/reduction.ts?worker-source'),
  pyraminx: () => import('./programs/pyraminx.ts?worker-source'),
  megaminx: () => import('./programs/megaminx.ts?worker-source'),
  skewb: () => import('./programs/skewb.ts?worker-source'),
  square1: () => import('./programs/square1.ts?worker-source'),
  clock: () => import('./programs/clock.ts?worker-source'),
};

export type ProgramName = keyof typeof SOURCES;

export async function scriptOf(program: ProgramName, workerUrl?: string): Promise<Script> {
  if (workerUrl) return { url: workerUrl };
  return { source: (await loadChunk(`The ${program} solver`, SOURCES[program])).default };
}

const pools = new Map<string, Pool>();

export async function poolOf(program: ProgramName, workerUrl?: string): Promise<Pool> {
  const key = `${program} ${workerUrl ?? ''}`;
  const known = pools.get(key);
  if (known) return known;
  const script = await scriptOf(program, workerUrl);
  // Another caller may have made it meanwhile.
  const pool = pools.get(key) ?? new Pool(program, script);
  pools.set(key, pool);
  return pool;
}
