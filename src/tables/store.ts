import { CubeError } from '../core/errors.js';
import type { Control, Job } from '../core/job.js';
import type { TableSpec } from '../core/table.js';

const loaded = new Map<TableSpec, Uint8Array>();

/** Gives a running task its way to tables. */
export function createJob(control: Control, tablesUrl: string | undefined): Job {
  return {
    ...control,
    async table(spec, { into, upTo = 'generator' } = {}) {
      const known = into ? undefined : loaded.get(spec);
      if (known) return known;
      if (upTo !== 'generator') throw new CubeError('tables', `No ${spec.name} at ${tablesUrl}.`);
      const target = into ?? new Uint8Array(spec.byteLength);
      await spec.generate(target, control);
      if (!into) loaded.set(spec, target);
      return target;
    },
  };
}
