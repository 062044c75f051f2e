/** The layout of the two-phase solver's one download: lookup tables, then pruning tables. */

import type { Job } from '../../core/job.js';
import type { TableSpec } from '../../core/table.js';
import type { TaskContext } from '../../core/task.js';
import { sum } from '../../util/numbers.js';
import { CORNER_DISTANCE_BYTES, CornerDistances } from './corner-distances.js';
import { FilterBuilder } from './filter-builder.js';
import hashes from './hashes.json' with { type: 'json' };
import { buildLookups, lookupBytes, viewLookups } from './lookup-tables.js';
import { PHASE_1_LOOKUPS, Phase1Coordinates } from './phase1-coordinates.js';
import { PHASE_2_LOOKUPS, Phase2Coordinates } from './phase2-coordinates.js';
import { filterBytes, PruningFilter, type FilterSizes } from './pruning-filter.js';

/** Each distance has about 12 times the states of the last in phase 1, and 6 times in phase 2. */
const PHASE_1_SIZES: FilterSizes = [1, 2, 4, 6, 9, 12, 15, 18];
const PHASE_2_SIZES: FilterSizes = [1, 3, 5, 7, 9, 11, 13, 15, 17, 18];

/** How far the preview's filters reach. They take a small part of the time to generate. */
const PREVIEW_DISTANCES = [6, 7] as const;
const WARM_UP_DISTANCE = 3;

/** The table's parts, in order. */
const PART_BYTES = [
  lookupBytes(PHASE_1_LOOKUPS),
  lookupBytes(PHASE_2_LOOKUPS),
  CORNER_DISTANCE_BYTES,
  filterBytes(PHASE_1_SIZES),
  filterBytes(PHASE_2_SIZES),
];

function partsOf(table: Uint8Array): Uint8Array[] {
  return PART_BYTES.map((_, part) => table.subarray(sum(PART_BYTES.slice(0, part))));
}

export interface Phases {
  readonly phase1: PruningFilter<Phase1Coordinates>;
  readonly phase2: PruningFilter<Phase2Coordinates>;
  readonly corners: CornerDistances;
}

/** Filters past the given distances are left out. */
function phasesIn(table: Uint8Array, reach1 = Infinity, reach2 = Infinity): Phases {
  const [lookups1, lookups2, corners, filter1, filter2] = partsOf(table);
  const coordinates1 = new Phase1Coordinates(viewLookups(PHASE_1_LOOKUPS, lookups1));
  const coordinates2 = new Phase2Coordinates(viewLookups(PHASE_2_LOOKUPS, lookups2));
  return {
    phase1: new PruningFilter(coordinates1, PHASE_1_SIZES.slice(0, reach1 + 1), filter1),
    phase2: new PruningFilter(coordinates2, PHASE_2_SIZES.slice(0, reach2 + 1), filter2),
    corners: new CornerDistances(coordinates2, corners),
  };
}

let loaded: Phases | undefined;
let preview: Promise<Phases> | undefined;
let offerPreview: ((phases: Phases) => void) | undefined;
/** The last search to have started on the preview. The generator leaves it the thread. */
let previewSearch: Promise<unknown> = Promise.resolve();

async function generate(target: Uint8Array, context: TaskContext): Promise<void> {
  const [lookups1, lookups2] = partsOf(target);
  await buildLookups(PHASE_1_LOOKUPS, lookups1, context);
  await buildLookups(PHASE_2_LOOKUPS, lookups2, context);
  const { phase1, phase2, corners } = phasesIn(target);
  const builders = [
    new FilterBuilder(phase1, PHASE_1_SIZES),
    new FilterBuilder(phase2, PHASE_2_SIZES),
  ];
  // Both start small, so that their shared code is compiled once for the two, and not for each.
  for (const builder of builders) await builder.fillTo(WARM_UP_DISTANCE, context);
  for (const [at, builder] of builders.entries()) {
    await builder.fillTo(PREVIEW_DISTANCES[at], context);
  }
  context.report({ phase: 'generate', fraction: 1 / 3 });
  // A copy, since the target is freed if the download wins. Its corner distances are all 0.
  offerPreview?.(phasesIn(target.slice(), ...PREVIEW_DISTANCES));
  const afterSearches = {
    ...context,
    checkpoint: () => previewSearch.then(() => context.checkpoint()),
  };
  await afterSearches.checkpoint();
  await corners.fill(afterSearches);
  for (const [at, builder] of builders.entries()) {
    await builder.fillTo(Infinity, afterSearches);
    context.report({ phase: 'generate', fraction: (at + 2) / 3 });
  }
}

const TABLE: TableSpec = {
  name: 'two-phase',
  byteLength: sum(PART_BYTES),
  hashes: hashes['two-phase'],
  generate,
};

export const TABLES: readonly TableSpec[] = [TABLE];

export async function loadPhases(job: Job): Promise<Phases> {
  if (loaded) return loaded;
  const table = await job.table(TABLE);
  [preview, offerPreview] = [undefined, undefined];
  return (loaded ??= phasesIn(table));
}

/**
 * Searches on the table, or on its preview if the generator gets that far first. The preview prunes
 * less, so a search on it is slower, but finds the same answers in the same order.
 */
export async function searchSoonest<T>(
  job: Job,
  search: (phases: Phases) => Promise<T>,
): Promise<T> {
  if (loaded) return search(loaded);
  preview ??= new Promise((resolve) => (offerPreview = resolve));
  const result = search(await Promise.race([loadPhases(job), preview]));
  previewSearch = result.catch(() => undefined);
  return result;
}
