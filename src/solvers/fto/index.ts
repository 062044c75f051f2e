/** The FTO solver's entry: when to stop the three-phase search, and its stages. */

import type { Solver } from '../../core/job.js';
import { solutionOf, type Solution } from '../../core/solution.js';
import { mechanism, relabelByTetrads } from '../../puzzles/fto/pieces.js';
import type { CutPosition } from '../../puzzles/shared/cut/model.js';
import { permutationOfColors } from '../../puzzles/shared/cut/pieces.js';
import { writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { captionOf } from '../shared/stage.js';
import { messages } from './messages.js';
import { search, type Answer } from './search.js';
import { loadTables } from './tables.js';
import { viewsToAnyOrientation } from './views.js';

const DEFAULT_TIME_MS = 500;
/** How long to look for an answer within `maxLength`, if `timeMs` is not longer. */
const MAX_LENGTH_TIME_MS = 10_000;

const STAGES = ['fto.first-centre', 'fto.triples', 'fto.finish'] as const;

function describe({ phases, length, optimal }: Answer): Solution {
  const stages = phases.map((moves, phase) => ({
    ...captionOf(messages, STAGES[phase]),
    moves: writeMoves(moves),
  }));
  return solutionOf({
    strategy: 'three-phase',
    metric: 'face',
    length,
    optimal,
    stages: stages.filter(({ moves }) => moves !== ''),
  });
}

export const solveFto: Solver<CutPosition> = async ({ colors }, limits, job) => {
  const { timeMs = DEFAULT_TIME_MS, maxLength = Infinity } = limits;
  const tables = await loadTables(job);
  const started = performance.now();
  const views = viewsToAnyOrientation(permutationOfColors(mechanism, relabelByTetrads(colors)));
  let reported: Answer | undefined;
  const isEnough = (best: Answer): boolean => {
    if (best !== reported) job.report({ phase: 'search', best: describe((reported = best)) });
    const allowedMs = best.length > maxLength ? Math.max(timeMs, MAX_LENGTH_TIME_MS) : timeMs;
    return performance.now() - started >= allowedMs;
  };
  return describe(await search(tables, views, isEnough, job));
};
