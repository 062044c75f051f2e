import { CubeError } from '../../core/errors.js';
import type { Job, Solver } from '../../core/job.js';
import { solutionOf, type Solution } from '../../core/solution.js';
import { heldByCentres, mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutPosition } from '../../puzzles/shared/cut/model.js';
import { locate, type Whereabouts } from '../../puzzles/shared/cut/pieces.js';
import { writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { sum } from '../../util/numbers.js';
import { descend } from './beam.js';
import { QUICK_ENDING, SHORT_ENDING, TRUNK, type Plan } from './plans.js';
import { SHALLOW_DEPTH, solveShallow } from './shallow.js';
import { partsOf, type Part } from './stages.js';
import { loadLinks, type LoadedLink } from './tables.js';

const DEFAULT_TIME_MS = 1000;
const FIRST_WIDTH = 16;
/** The beams that look for a shorter answer, one after another. */
const WIDTHS = [32, 128, 512, 2048];

async function chainTo(ending: readonly Plan[], job: Job): Promise<LoadedLink[]> {
  return (await loadLinks(job)).filter(({ plan }) => TRUNK.includes(plan) || ending.includes(plan));
}

/** It depends on the position alone. Seeded scrambles are made of it, so it must not change. */
export async function firstAnswer(whereabouts: Whereabouts, job: Job): Promise<Part[]> {
  const chain = await chainTo(QUICK_ENDING, job);
  const descent = await descend(whereabouts, chain, { width: FIRST_WIDTH }, job);
  if (!descent) throw new CubeError('unsolvable', 'No moves solve this Megaminx.');
  return partsOf(descent);
}

function describe(parts: readonly Part[], optimal: boolean): Solution {
  return solutionOf({
    strategy: 'stabiliser-chain',
    metric: 'face',
    length: sum(parts.map(({ moves }) => moves.length)),
    optimal,
    stages: parts
      .filter(({ moves }) => moves.length > 0)
      .map((part) => ({ ...part, moves: writeMoves(part.moves) })),
  });
}

export const solveMegaminx: Solver<CutPosition> = async ({ colors }, limits, job) => {
  const { timeMs = DEFAULT_TIME_MS, maxLength = Infinity } = limits;
  const whereabouts = locate(mechanism, heldByCentres(colors));
  const moves = await solveShallow(whereabouts, job);
  if (moves) return describe([{ name: 'Solve', description: 'Undo a few turns.', moves }], true);

  const chain = await chainTo(SHORT_ENDING, job);
  const timeIsUp = performance.now() + timeMs;
  let best = describe(await firstAnswer(whereabouts, job), false);
  for (const width of WIDTHS) {
    const isWorthOvertime = best.length > maxLength && maxLength > SHALLOW_DEPTH;
    const deadline = isWorthOvertime ? Infinity : timeIsUp;
    if (performance.now() >= deadline) break;
    job.report({ phase: 'search', best });
    const beam = { width, deadline, maxLength: best.length - 1 };
    const descent = await descend(whereabouts, chain, beam, job);
    if (descent) best = describe(partsOf(descent), false);
  }
  return best;
};
