/** The optimal solver's coordinator. It runs on the caller's thread, and only passes messages. */

import type { Coordinator, Dispatcher } from '../../core/coordinator.js';
import { isAbort } from '../../core/errors.js';
import { invalidOption } from '../../core/options.js';
import type { Progress } from '../../core/solution.js';
import type { TableSpec } from '../../core/table.js';
import type { TaskContext } from '../../core/task.js';
import { readPlainCube } from '../../puzzles/cube/plain.js';
import { OptimalSearch } from './coordinator/optimal-search.js';
import { budgetFor } from './coordinator/plans.js';
import { SearchBounds } from './coordinator/search-bounds.js';
import { TableDistributor } from './coordinator/table-distributor.js';
import { STORED_TIERS } from './tiers.js';

export const coordinate: Coordinator = async (position, request, dispatcher) => {
  const { signal, onProgress, tablesUrl, workerUrl } = request;
  const budget = budgetFor(request.maxMemory, request.workers);
  const [script, first] = await Promise.all([
    dispatcher.scriptOf('optimal', workerUrl),
    dispatcher.solveWith('two-phase', position, {
      signal,
      onProgress,
      tablesUrl,
      workerUrl,
      timeMs: 0,
    }),
  ]);
  const bounds = new SearchBounds(position, request, first);
  const report = (progress: Progress): void => bounds.report(progress);
  const client = { script, budget, tablesUrl, workerUrl, signal: bounds.signal, report };
  try {
    bounds.offer(first);
    const cube = readPlainCube(String(position));
    await new OptimalSearch(cube, request, bounds, client, dispatcher).run();
  } catch (error) {
    if (!isAbort(error) || !bounds.signal.aborted) throw error;
  } finally {
    bounds.close();
  }
  return bounds.best;
};

/** Generates one of `TIERS` on every core. */
export async function generateTier(
  spec: TableSpec,
  context: TaskContext,
  dispatcher: Dispatcher,
): Promise<Uint8Array> {
  const tier = STORED_TIERS.find(({ name }) => name === spec.name);
  if (!tier) throw invalidOption('table', spec.name, 'a tier of the optimal solver');
  const { maxWorkers, canShareMemory } = budgetFor();
  const plan = { tier, workerCount: maxWorkers, sharesTable: canShareMemory };
  const distributor = new TableDistributor(plan, await dispatcher.scriptOf('optimal'), context);
  try {
    return await distributor.generateAndRead();
  } finally {
    distributor.terminate();
  }
}
