/** The phased solver's entry: a quick first answer, and then wider rounds within the limits. */

import type { Job, SolveLimits, Solver } from '../../core/job.js';
import type { Solution } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { MAX_LENGTH_TIMEOUT_MS } from '../shared/max-length.js';
import { shallowSolution } from '../shared/shallow-search.js';
import { captionOf } from '../shared/stage.js';
import { runToEnd, until } from '../shared/pausable.js';
import { solveThreePhase } from '../three-phase/index.js';
import { solveReduced } from '../three-phase/reduced-3x3.js';
import { loadPhases } from '../two-phase/tables.js';
import { reduce } from './chain.js';
import { messages } from './messages.js';
import { solveNearlySolved } from './near-solved.js';
import { Pace } from './pace.js';
import { loadPlan, type Plan } from './plan.js';
import { describe } from './stages.js';
import { cubeMoveOf } from './turns.js';

/** By size, the width of the second and last round of a solve that has no `timeMs`. */
const DEFAULT_WIDTHS: Readonly<Record<number, number>> = {
  5: 12_000,
  6: 4000,
  7: 8000,
  8: 4000,
  9: 4000,
  10: 3000,
};
/** The 3x3's effort, for each unit of width. */
const PROBES_PER_WIDTH = 1;
/** A direct answer this short is not worth loading tables to improve on. */
const SHORT_ENOUGH = 8;

const DIRECT = captionOf(messages, 'phased.direct');
const LAST_STAGE = captionOf(messages, 'phased.3x3');

/** One pass through the plan and the 3x3. It gives up once it cannot beat `limit`, or is late. */
async function runRound(
  cube: Cube,
  plan: Plan,
  pace: Pace,
  limit: number,
  job: Job,
): Promise<Solution | undefined> {
  const reducing = reduce(cube.stickers, plan, pace.widthOf, limit);
  const reduced = await runToEnd(until(pace.cutoff, reducing), job);
  if (!reduced) return undefined;
  const parts = reduced.legs.map(({ step, turns }) => ({
    caption: plan[step].caption,
    moves: turns.map(cubeMoveOf),
  }));
  const probes = PROBES_PER_WIDTH * pace.widthOf(plan.length);
  const moves = await solveReduced(
    cube,
    parts.map((part) => part.moves),
    { probes },
    job,
  );
  return describe(cube.size, [...parts, { caption: LAST_STAGE, moves }]);
}

async function searchInRounds(
  cube: Cube,
  direct: Solution | undefined,
  { timeMs, maxLength = Infinity }: SolveLimits,
  job: Job,
): Promise<Solution> {
  const [plan] = await Promise.all([loadPlan(cube.size, job), loadPhases(job)]);
  const start = performance.now();
  const pace = new Pace();
  let best = direct;
  for (let round = 0; ; round++) {
    const solution = await runRound(cube, plan, pace, best?.length ?? Infinity, job);
    if (solution && solution.length < (best?.length ?? Infinity)) {
      best = solution;
      job.report({ phase: 'search', best });
    }
    if (!best) continue;
    // If the phases cannot match a direct answer at once, wider beams will not either.
    if (best === direct) return best;
    if (timeMs === undefined && round === 0) {
      pace.beginFixed(DEFAULT_WIDTHS[cube.size]);
      continue;
    }
    const isOvertime = best.length > maxLength && (timeMs ?? 0) < MAX_LENGTH_TIMEOUT_MS;
    pace.deadline = start + (isOvertime ? MAX_LENGTH_TIMEOUT_MS : (timeMs ?? 0));
    if (!pace.beginTimed(isOvertime)) return best;
  }
}

/** The 4x4 has phases of its own, with exact tables. */
async function solve4x4(cube: Cube, limits: SolveLimits, job: Job): Promise<Solution> {
  const renamed = (solution: Solution): Solution => ({ ...solution, strategy: 'phased' });
  const report: Job['report'] = (progress) =>
    job.report(progress.best ? { ...progress, best: renamed(progress.best) } : progress);
  return renamed(await solveThreePhase(cube, limits, { ...job, report }));
}

/** Solves a cube from 4x4 to 10x10. From the 5x5 on, only limits make the answer depend on a clock. */
export const solvePhased: Solver<Cube> = async (cube, limits, job) => {
  const shortest = shallowSolution(cube, 'outer-block');
  if (shortest) return describe(cube.size, [{ caption: DIRECT, moves: shortest }], true);
  const turns = await runToEnd(solveNearlySolved(cube.stickers), job);
  const direct = turns && describe(cube.size, [{ caption: DIRECT, moves: turns.map(cubeMoveOf) }]);
  if (direct && direct.length <= SHORT_ENOUGH) return direct;
  if (cube.size > 4) return searchInRounds(cube, direct, limits, job);
  return direct ?? solve4x4(cube, limits, job);
};
