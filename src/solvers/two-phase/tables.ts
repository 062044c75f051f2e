import type { Job } from '../../core/job.js';
import { once } from '../../core/once.js';
import type { TableSpec } from '../../core/table.js';
import hashes from './hashes.json' with { type: 'json' };
import { Phase1Space } from './phase1-space.js';
import { Phase2Space } from './phase2-space.js';
import { filterBytes, ReachFilter, type FilterSizes } from './reach-filter.js';

/** Each distance has about 12 times the states of the last in phase 1, and 6 times in phase 2. */
const PHASE_1_SIZES: FilterSizes = [1, 2, 4, 6, 9, 12, 15, 18];
const PHASE_2_SIZES: FilterSizes = [1, 3, 5, 7, 9, 11, 13, 15, 17, 18];
const PHASE_1_BYTES = filterBytes(PHASE_1_SIZES);
const NAME = 'two-phase';

const phase1Space = once(() => new Phase1Space());
const phase2Space = once(() => new Phase2Space());

export interface Phases {
  readonly phase1: ReachFilter<Phase1Space>;
  readonly phase2: ReachFilter<Phase2Space>;
}

function phasesOn(bytes: Uint8Array): Phases {
  return {
    phase1: new ReachFilter(phase1Space(), PHASE_1_SIZES, bytes),
    phase2: new ReachFilter(phase2Space(), PHASE_2_SIZES, bytes.subarray(PHASE_1_BYTES)),
  };
}

/** Phase 1's filter, and then phase 2's. */
const FILTERS: TableSpec = {
  name: NAME,
  byteLength: PHASE_1_BYTES + filterBytes(PHASE_2_SIZES),
  hashes: hashes[NAME],
  async generate(target, control) {
    const { phase1, phase2 } = phasesOn(target);
    for (const [done, filter] of [phase1, phase2].entries()) {
      control.report({ phase: 'generate', fraction: done / 2 });
      await filter.fill(control);
    }
    control.report({ phase: 'generate', fraction: 1 });
  },
};

export const TABLES: readonly TableSpec[] = [FILTERS];

let loaded: Phases | undefined;

export async function loadPhases(job: Job): Promise<Phases> {
  return (loaded ??= phasesOn(await job.table(FILTERS)));
}
