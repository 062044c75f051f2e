/** The 4x4 solver's entry: rounds of ever wider search for a reduction, within the limits. */

import type { Job, SolveLimits, Solver } from '../../core/job.js';
import { solutionOf, type Solution } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { writeMoves, type CubeMove } from '../../puzzles/cube/move.js';
import { clamp } from '../../util/numbers.js';
import { MAX_LENGTH_TIMEOUT_MS } from '../shared/max-length.js';
import { shallowSolution } from '../shared/shallow-search.js';
import { captionOf, type Caption } from '../shared/stage.js';
import { loadPhases } from '../two-phase/tables.js';
import { messages } from './messages.js';
import { SIZE } from './moves.js';
import { bestReduction, solveReduced } from './reduced-3x3.js';
import { NEARLY_REDUCED, Reducer } from './reducer.js';
import { loadTables } from './tables.js';

const DEFAULT_TIME_MS = 500;

/** How many candidates each round carries into phase 3. */
const BEAM_WIDTHS = [100, 400, 1600, 6400];
/** The next round would take about this many times as long as all before it. */
const ROUND_GROWTH = 8;

const STAGES: readonly Caption[] = [
  captionOf(messages, 'three-phase.first-axis'),
  captionOf(messages, 'three-phase.other-axes'),
  captionOf(messages, 'three-phase.centres-and-edges'),
  captionOf(messages, 'three-phase.3x3'),
];

const SHALLOW: Caption = captionOf(messages, 'three-phase.direct');

function describe(
  names: readonly Caption[],
  parts: readonly (readonly CubeMove[])[],
  optimal: boolean,
): Solution {
  return solutionOf({
    strategy: 'three-phase',
    metric: 'outer-block',
    length: parts.flat().length,
    optimal,
    stages: parts
      .map((moves, stage) => ({ ...names[stage], moves: writeMoves(SIZE, moves) }))
      .filter(({ moves }) => moves !== ''),
  });
}

/** The 3x3's time: as long as has been spent so far, or all that is left if no round would fit. */
function timeFor3x3(leftMs: number, spentMs: number, round: number): number {
  return round === BEAM_WIDTHS.length || leftMs < ROUND_GROWTH * spentMs ? leftMs : spentMs;
}

/** Each round looks more widely for a shorter reduction, and then solves the 3x3 that it leaves. */
async function searchInRounds(
  cube: Cube,
  reducer: Reducer,
  { timeMs = DEFAULT_TIME_MS, maxLength = Infinity }: SolveLimits,
  job: Job,
): Promise<Solution> {
  const start = performance.now();
  let reduction = await bestReduction(cube, await reducer.reduce(BEAM_WIDTHS[0], job), job);
  let best: Solution | undefined;

  for (let round = 1; ; round++) {
    const spent = performance.now() - start;
    const isOvertime = spent >= timeMs && best !== undefined && best.length > maxLength;
    const budgetMs = isOvertime
      ? Math.min(spent, MAX_LENGTH_TIMEOUT_MS - spent)
      : timeFor3x3(timeMs - spent, spent, round);
    const turns = await solveReduced(cube, reduction, { timeMs: Math.max(budgetMs, 0) }, job);

    const solution = describe(STAGES, [...reduction, turns], false);
    if (!best || solution.length < best.length) {
      best = solution;
      job.report({ phase: 'search', best });
    }
    const deadline =
      start + (best.length > maxLength ? Math.max(timeMs, MAX_LENGTH_TIMEOUT_MS) : timeMs);
    if (round === BEAM_WIDTHS.length || performance.now() >= deadline) return best;

    // Only a shorter reduction is of use, unless the cube is so near solved that a longer one may
    // leave an easier 3x3.
    const limit = clamp(NEARLY_REDUCED + 1, reduction.flat().length, best.length);
    const alternatives = await reducer.reduce(BEAM_WIDTHS[round], job, { limit, deadline });
    if (alternatives.length === 0 && performance.now() >= deadline) return best;
    if (alternatives.length > 0) reduction = await bestReduction(cube, alternatives, job);
  }
}

export const solveThreePhase: Solver<Cube> = async (cube, limits, job) => {
  const shallow = shallowSolution(cube, 'outer-block');
  if (shallow) return describe([SHALLOW], [shallow], true);
  const tables = await loadTables(job);
  // The clock starts once every table is loaded, the 3x3's too.
  await loadPhases(job);
  return searchInRounds(cube, new Reducer(cube.stickers, tables), limits, job);
};
