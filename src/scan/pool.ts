import { LazyModule } from '../util/lazy.js';
import { Pool } from '../workers/pool.js';
import type { ScanTasks } from './worker.js';

export type ScanPool = Pool<ScanTasks>;

const sourceModule = new LazyModule(
  'The scanner',
  () => import('./worker.ts?tableless-worker-source'),
);
const pools = new Map<string | undefined, ScanPool>();

/** The workers that find faces and resolve scans. `url` is a page's own copy of their script. */
export async function scanPool(url: string | undefined): Promise<ScanPool> {
  const script = url ? { url } : { source: (await sourceModule.load()).default };
  const pool = pools.get(url) ?? new Pool<ScanTasks>('scan', script);
  pools.set(url, pool);
  return pool;
}
