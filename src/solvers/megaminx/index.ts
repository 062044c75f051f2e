/** The Megaminx solver: beam searches of growing width down a chain of subgroups. */

import { CubeError } from '../../core/errors.js';
import type { Job, Solver } from '../../core/job.js';
import { solutionOf, type Solution } from '../../core/solution.js';
import { relabelByCentres, mechanism } from '../../puzzles/megaminx/pieces.js';
import type { CutPosition } from '../../puzzles/shared/cut/model.js';
import { permutationOfColors, type StickerPermutation } from '../../puzzles/shared/cut/pieces.js';
import { writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { sum } from '../../util/numbers.js';
import { captionOf } from '../shared/stage.js';
import { beamSearch } from './beam-search.js';
import { messages } from './messages.js';
import {
  FAST_FINAL_PHASES,
  MAIN_PHASES,
  SHORT_FINAL_PHASES,
  type PhaseSpec,
} from './phase-specs.js';
import { SHALLOW_DEPTH, solveShallow } from './shallow-search.js';
import { stagesOf, type MegaminxStage } from './stages.js';
import { loadPhases, type LoadedPhase } from './tables.js';

const DEFAULT_TIME_MS = 1000;
const FIRST_WIDTH = 16;
/** The beam widths that are tried in turn for a shorter solution. */
const WIDTHS = [32, 128, 512, 2048];

async function chainEndingWith(
  finalPhases: readonly PhaseSpec[],
  job: Job,
): Promise<LoadedPhase[]> {
  return (await loadPhases(job)).filter(
    ({ spec }) => MAIN_PHASES.includes(spec) || finalPhases.includes(spec),
  );
}

/** A solution that depends on the position alone. Seeded scrambles use it: it must not change. */
export async function firstSolution(
  permutation: StickerPermutation,
  job: Job,
): Promise<MegaminxStage[]> {
  const chain = await chainEndingWith(FAST_FINAL_PHASES, job);
  const candidate = await beamSearch(permutation, chain, { width: FIRST_WIDTH }, job);
  if (!candidate) throw new CubeError('unsolvable', 'No moves solve this Megaminx.');
  return stagesOf(candidate);
}

function describe(stages: readonly MegaminxStage[], optimal: boolean): Solution {
  return solutionOf({
    strategy: 'stabiliser-chain',
    metric: 'face',
    length: sum(stages.map(({ moves }) => moves.length)),
    optimal,
    stages: stages
      .filter(({ moves }) => moves.length > 0)
      .map((stage) => ({ ...stage, moves: writeMoves(stage.moves) })),
  });
}

export const solveMegaminx: Solver<CutPosition> = async ({ colors }, limits, job) => {
  const { timeMs = DEFAULT_TIME_MS, maxLength = Infinity } = limits;
  const permutation = permutationOfColors(mechanism, relabelByCentres(colors));
  const moves = await solveShallow(permutation, job);
  if (moves) return describe([{ ...captionOf(messages, 'megaminx.direct'), moves }], true);

  const chain = await chainEndingWith(SHORT_FINAL_PHASES, job);
  const timeLimit = performance.now() + timeMs;
  let best = describe(await firstSolution(permutation, job), false);
  for (const width of WIDTHS) {
    const mustMeetMaxLength = best.length > maxLength && maxLength > SHALLOW_DEPTH;
    const deadline = mustMeetMaxLength ? Infinity : timeLimit;
    if (performance.now() >= deadline) break;
    job.report({ phase: 'search', best });
    const beam = { width, deadline, maxLength: best.length - 1 };
    const candidate = await beamSearch(permutation, chain, beam, job);
    if (candidate) best = describe(stagesOf(candidate), false);
  }
  return best;
};
