/** A browser worker that loads one solver's tables, and says how long that took. */

import type { TableOptions, TableSpec } from '../../../src/core/table.js';
import { TABLES as megaminx } from '../../../src/solvers/megaminx/tables.js';
import { TABLES as threePhase } from '../../../src/solvers/three-phase/tables.js';
import { TABLES as twoPhase } from '../../../src/solvers/two-phase/tables.js';
import { createJob } from '../../../src/tables/store.js';
import { createTaskContext } from '../../../src/workers/task-context.js';

const SOLVERS: Record<string, readonly TableSpec[]> = {
  'two-phase': twoPhase,
  'three-phase': threePhase,
  megaminx,
};

interface Request extends TableOptions {
  readonly solver: string;
  readonly tablesUrl?: string;
}

async function load({ solver, tablesUrl, upTo }: Request): Promise<void> {
  const context = createTaskContext(new AbortController().signal, () => undefined);
  const job = createJob(context, tablesUrl);
  const start = performance.now();
  await Promise.all(SOLVERS[solver].map((spec) => job.table(spec, { upTo })));
  postMessage(performance.now() - start);
}

self.onmessage = ({ data }: MessageEvent<Request>) => void load(data);
