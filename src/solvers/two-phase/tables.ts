/** The layout of the two-phase solver's one download: lookup tables, then pruning filters. */

import type { Job } from '../../core/job.js';
import type { TableSpec } from '../../core/table.js';
import { sum } from '../../util/numbers.js';
import hashes from './hashes.json' with { type: 'json' };
import { buildLookups, lookupBytes, viewLookups } from './lookup-tables.js';
import { PHASE_1_LOOKUPS, Phase1Coordinates } from './phase1-coordinates.js';
import { PHASE_2_LOOKUPS, Phase2Coordinates } from './phase2-coordinates.js';
import { filterBytes, PruningFilter, type FilterSizes } from './pruning-filter.js';

/** Each distance has about 12 times the states of the last in phase 1, and 6 times in phase 2. */
const PHASE_1_SIZES: FilterSizes = [1, 2, 4, 6, 9, 12, 15, 18];
const PHASE_2_SIZES: FilterSizes = [1, 3, 5, 7, 9, 11, 13, 15, 17, 18];

/** The table's parts, in order. */
const PART_BYTES = [
  lookupBytes(PHASE_1_LOOKUPS),
  lookupBytes(PHASE_2_LOOKUPS),
  filterBytes(PHASE_1_SIZES),
  filterBytes(PHASE_2_SIZES),
];

function partsOf(table: Uint8Array): Uint8Array[] {
  return PART_BYTES.map((_, part) => table.subarray(sum(PART_BYTES.slice(0, part))));
}

export interface Phases {
  readonly phase1: PruningFilter<Phase1Coordinates>;
  readonly phase2: PruningFilter<Phase2Coordinates>;
}

function phasesIn(table: Uint8Array): Phases {
  const [lookups1, lookups2, filter1, filter2] = partsOf(table);
  const coordinates1 = new Phase1Coordinates(viewLookups(PHASE_1_LOOKUPS, lookups1));
  const coordinates2 = new Phase2Coordinates(viewLookups(PHASE_2_LOOKUPS, lookups2));
  return {
    phase1: new PruningFilter(coordinates1, PHASE_1_SIZES, filter1),
    phase2: new PruningFilter(coordinates2, PHASE_2_SIZES, filter2),
  };
}

const TABLE: TableSpec = {
  name: 'two-phase',
  byteLength: sum(PART_BYTES),
  hashes: hashes['two-phase'],
  async generate(target, context) {
    const [lookups1, lookups2] = partsOf(target);
    const steps = [
      () => buildLookups(PHASE_1_LOOKUPS, lookups1, context),
      () => buildLookups(PHASE_2_LOOKUPS, lookups2, context),
      () => phasesIn(target).phase1.fill(context),
      () => phasesIn(target).phase2.fill(context),
    ];
    for (const [at, step] of steps.entries()) {
      await step();
      context.report({ phase: 'generate', fraction: (at + 1) / steps.length });
    }
  },
};

export const TABLES: readonly TableSpec[] = [TABLE];

let loaded: Phases | undefined;

export async function loadPhases(job: Job): Promise<Phases> {
  return (loaded ??= phasesIn(await job.table(TABLE)));
}
