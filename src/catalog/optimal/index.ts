/** The optimal solver's coordinator. It runs on the caller's thread, and only passes messages. */

import { isAbort } from '../../core/errors.js';
import type { Control } from '../../core/job.js';
import { invalidOption } from '../../core/options.js';
import type { Progress } from '../../core/solution.js';
import type { TableSpec } from '../../core/table.js';
import { readPlainCube } from '../../puzzles/cube/plain.js';
import { STORED_TIERS } from '../../solvers/optimal/tiers.js';
import { scriptOf } from '../programs.js';
import { inWorker, type Runner } from '../strategies.js';
import { allowanceFor } from './plans.js';
import { Proof } from './proof.js';
import { Quest } from './quest.js';
import { Stock } from './stock.js';

export const solveOptimally: Runner = async (position, request) => {
  const { signal, onProgress, tablesUrl, workerUrl } = request;
  const allowance = allowanceFor(request.maxMemory, request.workers);
  const [script, first] = await Promise.all([
    scriptOf('optimal', workerUrl),
    inWorker('two-phase')(position, { signal, onProgress, tablesUrl, workerUrl, timeMs: 0 }),
  ]);
  const proof = new Proof(position, request, first);
  const report = (progress: Progress): void => proof.report(progress);
  const client = { script, allowance, tablesUrl, workerUrl, signal: proof.signal, report };
  try {
    proof.offer(first);
    await new Quest(readPlainCube(String(position)), request, proof, client).run();
  } catch (error) {
    if (!isAbort(error) || !proof.signal.aborted) throw error;
  } finally {
    proof.close();
  }
  return proof.best;
};

/** Generates one of `TIERS` on every core. */
export async function generateTier(spec: TableSpec, control: Control): Promise<Uint8Array> {
  const tier = STORED_TIERS.find(({ name }) => name === spec.name);
  if (!tier) throw invalidOption('table', spec.name, 'a tier of the optimal solver');
  const { workers, canShare } = allowanceFor();
  const plan = { tier, workers, sharesTable: canShare };
  const stock = new Stock(plan, await scriptOf('optimal'), control);
  try {
    return await stock.export();
  } finally {
    stock.dismiss();
  }
}
