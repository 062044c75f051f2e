/** The 4x4 solver's four pruning tables. */

import type { Job } from '../../core/job.js';
import type { TableSpec } from '../../core/table.js';
import { distanceTable, type StateGraph } from '../../search/distance-table.js';
import { AXIS_STATES, axisGraph } from './axis-phase.js';
import hashes from './hashes.json' with { type: 'json' };
import { CENTRE_STATES, centreGraph } from './pair-phase.js';
import { fillPairingTable, PAIRING_BYTES } from './pairing-table.js';
import { SPLIT_STATES, splitGraph } from './split-phase.js';

function spec(
  name: keyof typeof hashes,
  byteLength: number,
  generate: TableSpec['generate'],
): TableSpec {
  return { name, byteLength, hashes: hashes[name], generate };
}

function distancesIn(graph: () => StateGraph): TableSpec['generate'] {
  return async (target, context) => target.set(await distanceTable(graph(), context));
}

export const TABLES: readonly TableSpec[] = [
  spec('three-phase-axis', AXIS_STATES, distancesIn(axisGraph)),
  spec('three-phase-split', SPLIT_STATES, distancesIn(splitGraph)),
  spec('three-phase-centres', CENTRE_STATES, distancesIn(centreGraph)),
  spec('three-phase-pairing', PAIRING_BYTES, fillPairingTable),
];

export interface Tables {
  readonly axis: Uint8Array;
  readonly split: Uint8Array;
  readonly centres: Uint8Array;
  readonly pairing: Uint8Array;
}

export async function loadTables(job: Job): Promise<Tables> {
  const [axis, split, centres, pairing] = await Promise.all(
    TABLES.map((table) => job.table(table)),
  );
  return { axis, split, centres, pairing };
}
