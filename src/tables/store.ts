import { CubeError } from '../core/errors.js';
import type { Job } from '../core/job.js';
import type { TableSpec } from '../core/table.js';
import type { TaskContext } from '../core/task.js';
import { untilAborted } from '../util/abort.js';
import { TableLoader } from './table-loader.js';

/** This thread's tables, loaded or loading. One that fails to load is removed. */
const inMemory = new Map<TableSpec, Promise<Uint8Array>>();

function allocate({ name, byteLength }: TableSpec): Uint8Array {
  try {
    return new Uint8Array(byteLength);
  } catch (cause) {
    const size = `${Math.ceil(byteLength / 1e6)} MB`;
    throw new CubeError('out-of-memory', `There is no room for the table ${name} (${size}).`, {
      cause,
    });
  }
}

/** Adds table loading and caching to a task's context. */
export function createJob(context: TaskContext, tablesUrl: string | undefined): Job {
  return {
    ...context,
    async table(spec, { into, upTo } = {}) {
      // Wait for another task's load, but try again if it fails: it may have been aborted, or
      // limited to an earlier source than ours.
      for (let known = inMemory.get(spec); known; known = inMemory.get(spec)) {
        const settled = known.catch(() => undefined);
        const bytes = await untilAborted(settled, context.signal);
        if (!bytes) continue;
        into?.set(bytes);
        return into ?? bytes;
      }
      const target = into ?? allocate(spec);
      const filling = new TableLoader(spec, target, context)
        .fill(tablesUrl, upTo)
        .then(() => target);
      if (!into) {
        inMemory.set(spec, filling);
        filling.catch(() => inMemory.delete(spec));
      }
      return filling;
    },
    keep: async (spec, bytes) => new TableLoader(spec, bytes, context).verifyAndCache(),
  };
}
