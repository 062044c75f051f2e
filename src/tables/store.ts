import { CubeError } from '../core/errors.js';
import type { Job } from '../core/job.js';
import type { TableSpec } from '../core/table.js';
import type { TaskContext } from '../core/task.js';
import { untilAborted } from '../util/abort.js';
import { Delivery } from './delivery.js';

/** This thread's tables, loaded or on their way. One that fails is forgotten. */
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

/** Gives a running task its way to tables. */
export function createJob(control: TaskContext, tablesUrl: string | undefined): Job {
  return {
    ...control,
    async table(spec, { into, upTo } = {}) {
      // Another task's attempt may be aborted, or stop at an earlier source than ours would.
      for (let known = inMemory.get(spec); known; known = inMemory.get(spec)) {
        const settled = known.catch(() => undefined);
        const bytes = await untilAborted(settled, control.signal);
        if (!bytes) continue;
        into?.set(bytes);
        return into ?? bytes;
      }
      const target = into ?? allocate(spec);
      const filling = new Delivery(spec, target, control).fill(tablesUrl, upTo).then(() => target);
      if (!into) {
        inMemory.set(spec, filling);
        filling.catch(() => inMemory.delete(spec));
      }
      return filling;
    },
    keep: async (spec, bytes) => new Delivery(spec, bytes, control).keep(),
  };
}
