import type { Job } from '../core/job.js';
import type { TableOptions, TableSpec } from '../core/table.js';
import type { TaskContext } from '../core/task.js';
import { untilAborted } from '../util/abort.js';
import { allocateTable, TableLoader } from './table-loader.js';

/** Gets a table from the page's other workers, or else calls `load` and gives them its bytes. */
export type SharedLoad = (key: string, load: () => Promise<Uint8Array>) => Promise<Uint8Array>;

const loadAlone: SharedLoad = (_, load) => load();

/** This thread's tables, loaded or loading. One that fails to load is removed. */
const inMemory = new Map<TableSpec, Promise<Uint8Array>>();

/** Adds table loading and caching to a task's context. */
export function createJob(
  context: TaskContext,
  tablesUrl: string | undefined,
  loadShared = loadAlone,
): Job {
  async function load(spec: TableSpec, { into, upTo }: TableOptions): Promise<Uint8Array> {
    const target = into ?? allocateTable(spec);
    await new TableLoader(spec, target, context).fill(tablesUrl, upTo);
    return target;
  }

  return {
    ...context,
    async table(spec, options = {}) {
      const { into } = options;
      // Wait for another task's load, but try again if it fails: it may have been aborted, or
      // limited to an earlier source than ours.
      for (let known = inMemory.get(spec); known; known = inMemory.get(spec)) {
        const settled = known.catch(() => undefined);
        const bytes = await untilAborted(settled, context.signal);
        if (!bytes) continue;
        into?.set(bytes);
        return into ?? bytes;
      }
      if (into) return load(spec, options);
      // Reading a file again costs less than keeping another copy of it.
      const share = tablesUrl?.startsWith('file:') ? loadAlone : loadShared;
      const loading = share(`${spec.name} ${String(spec.hashes)}`, () => load(spec, options));
      inMemory.set(spec, loading);
      loading.catch(() => inMemory.delete(spec));
      return untilAborted(loading, context.signal);
    },
    keep: async (spec, bytes) => new TableLoader(spec, bytes, context).verifyAndCache(),
  };
}
