/** The pruning tables of all phases, laid end to end in one download. */

import type { Job } from '../../core/job.js';
import type { TableSpec } from '../../core/table.js';
import type { TaskContext } from '../../core/task.js';
import { distanceTable, productGraph } from '../../search/distance-table.js';
import type { StickerCoordinate } from '../shared/sticker-coordinate.js';
import hashes from './hashes.json' with { type: 'json' };
import { PHASE_SPECS } from './phase-specs.js';
import { buildPhase, type Phase } from './phase.js';

const NAME = 'megaminx';

/** The distance from solved of two sets of pieces, at `first * second.size + second`. */
export interface PruningTable {
  readonly first: StickerCoordinate;
  readonly second: StickerCoordinate;
  readonly distances: Uint8Array;
}

export interface LoadedPhase extends Phase {
  readonly tables: readonly PruningTable[];
}

const phases: Phase[] = [];

/** A phase for each of `PHASE_SPECS`, with its pruning tables as views of `bytes`. */
async function phasesIn(bytes: Uint8Array, context: TaskContext): Promise<LoadedPhase[]> {
  while (phases.length < PHASE_SPECS.length) {
    phases.push(buildPhase(PHASE_SPECS[phases.length]));
    await context.checkpoint();
  }
  let end = 0;
  const loaded = phases.map((phase) => ({
    ...phase,
    tables: phase.pairs.map(([first, second]) => {
      const start = end;
      end += first.size * second.size;
      return { first, second, distances: bytes.subarray(start, end) };
    }),
  }));
  if (end !== bytes.length) throw new RangeError(`The Megaminx's tables take ${end} bytes.`);
  return loaded;
}

async function fill(
  { first, second, distances }: PruningTable,
  context: TaskContext,
): Promise<void> {
  const moveCount = first.moves.length / first.size;
  distances.set(await distanceTable(productGraph(first, second, moveCount), context));
}

const DISTANCES: TableSpec = {
  name: NAME,
  byteLength: 6_366_000,
  hashes: hashes[NAME],
  async generate(target, context) {
    let done = 0;
    for (const table of (await phasesIn(target, context)).flatMap(({ tables }) => tables)) {
      await fill(table, context);
      done += table.distances.length;
      context.report({ phase: 'generate', fraction: done / target.length });
    }
  },
};

export const TABLES: readonly TableSpec[] = [DISTANCES];

export async function loadPhases(job: Job): Promise<LoadedPhase[]> {
  return phasesIn(await job.table(DISTANCES), job);
}
