/** The optimal solver's coordinator. It runs on the caller's thread, and only passes messages. */

import type { Coordinator, Dispatcher } from '../../core/coordinator.js';
import { isAbort } from '../../core/errors.js';
import { invalidOption } from '../../core/options.js';
import type { Progress } from '../../core/solution.js';
import type { TableSpec } from '../../core/table.js';
import type { TaskContext } from '../../core/task.js';
import { readPlainCube } from '../../puzzles/cube/plain.js';
import { allowanceFor } from './coordinator/plans.js';
import { Proof } from './coordinator/proof.js';
import { Quest } from './coordinator/quest.js';
import { Stock } from './coordinator/stock.js';
import { STORED_TIERS } from './tiers.js';

export const coordinate: Coordinator = async (position, request, dispatcher) => {
  const { signal, onProgress, tablesUrl, workerUrl } = request;
  const allowance = allowanceFor(request.maxMemory, request.workers);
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
  const proof = new Proof(position, request, first);
  const report = (progress: Progress): void => proof.report(progress);
  const client = { script, allowance, tablesUrl, workerUrl, signal: proof.signal, report };
  try {
    proof.offer(first);
    await new Quest(readPlainCube(String(position)), request, proof, client, dispatcher).run();
  } catch (error) {
    if (!isAbort(error) || !proof.signal.aborted) throw error;
  } finally {
    proof.close();
  }
  return proof.best;
};

/** Generates one of `TIERS` on every core. */
export async function generateTier(
  spec: TableSpec,
  control: TaskContext,
  dispatcher: Dispatcher,
): Promise<Uint8Array> {
  const tier = STORED_TIERS.find(({ name }) => name === spec.name);
  if (!tier) throw invalidOption('table', spec.name, 'a tier of the optimal solver');
  const { workers, canShare } = allowanceFor();
  const plan = { tier, workers, sharesTable: canShare };
  const stock = new Stock(plan, await dispatcher.scriptOf('optimal'), control);
  try {
    return await stock.export();
  } finally {
    stock.dismiss();
  }
}
