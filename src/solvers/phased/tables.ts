/** The score tables that take too long to make on every use. They are the sections of one table. */

import type { Job } from '../../core/job.js';
import type { TableSpec } from '../../core/table.js';
import type { TaskContext } from '../../core/task.js';
import { sum } from '../../util/numbers.js';
import { runToEnd } from '../shared/pausable.js';
import { fillScores, type Graph } from './beam/score-table.js';
import hashes from './hashes.json' with { type: 'json' };
import { fourEdgesGraphs } from './steps/four-edges.js';
import { lastEdgesGraphs } from './steps/last-edges.js';
import { orientGraph } from './steps/orient-edges.js';
import { firstAxisGraphs } from './steps/rings.js';

export const GRAPHS = {
  firstAxis: firstAxisGraphs,
  orient: () => [orientGraph()],
  fourEdges: fourEdgesGraphs,
  lastEdges: lastEdgesGraphs,
};

/** For each step, a score table for each of its graphs. */
export type Tables = Readonly<Record<keyof typeof GRAPHS, readonly Uint8Array[]>>;

const SIZES = {
  firstAxis: [131_251, 131_251],
  orient: [435_942],
  fourEdges: [1_603_800, 1_603_800, 588_384],
  lastEdges: [370_160, 370_160, 190_368, 185_080, 185_080, 95_184, 26_856],
};

function sectionsOf(bytes: Uint8Array): Tables {
  let end = 0;
  const take = (sizes: number[]): Uint8Array[] =>
    sizes.map((size) => bytes.subarray(end, (end += size)));
  return {
    firstAxis: take(SIZES.firstAxis),
    orient: take(SIZES.orient),
    fourEdges: take(SIZES.fourEdges),
    lastEdges: take(SIZES.lastEdges),
  };
}

async function generate(target: Uint8Array, context: TaskContext): Promise<void> {
  const sections = sectionsOf(target);
  let [done, reported] = [0, 0];
  for (const [step, graphsOf] of Object.entries(GRAPHS) as [keyof Tables, () => Graph[]][]) {
    for (const [index, graph] of graphsOf().entries()) {
      const section = sections[step][index];
      const report = (share: number): void => {
        const percent = Math.floor((100 * (done + share * section.length)) / target.length);
        if (percent > reported) context.report({ phase: 'generate', fraction: percent / 100 });
        reported = percent;
      };
      await runToEnd(fillScores(section, graph, report), context);
      done += section.length;
    }
  }
}

const SCORES: TableSpec = {
  name: 'phased',
  byteLength: sum(Object.values(SIZES).flat()),
  hashes: hashes.phased,
  generate,
};

export const TABLES: readonly TableSpec[] = [SCORES];

export async function loadTables(job: Job): Promise<Tables> {
  return sectionsOf(await job.table(SCORES));
}
