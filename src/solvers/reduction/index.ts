/** The reduction solver's entry: a first solution, then rounds of refinement within the limits. */

import type { Job, SolveLimits, Solver } from '../../core/job.js';
import type { Solution } from '../../core/solution.js';
import type { TaskContext } from '../../core/task.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import type { CubeMove } from '../../puzzles/cube/move.js';
import { MAX_LENGTH_TIMEOUT_MS } from '../shared/max-length.js';
import { shallowSolution } from '../shared/shallow-search.js';
import { invertTurns, lengthOf, movesOf, type AxisTurn } from './axis-turn.js';
import { solveEmbedded3x3 } from './embedded-3x3.js';
import { Reduction } from './reduce.js';
import {
  fullSettings,
  quickSettings,
  refinementRoundsFor,
  refinementSettings,
} from './settings.js';
import { findSkeleton, findSkeletonTo, type Skeleton } from './skeleton.js';
import { describeShallow, describeTurns, splitAtBarrier } from './stages.js';

/** To meet a `maxLength`, the search may take this many times the usual number of rounds. */
const MAX_LENGTH_ROUNDS_FACTOR = 10;

class DeadlineExceeded extends Error {}

/** Runs a later round without reporting its progress. `undefined` if the deadline comes first. */
async function runBeforeDeadline(
  deadline: number,
  job: Job,
  round: (context: TaskContext) => Promise<AxisTurn[]>,
): Promise<AxisTurn[] | undefined> {
  async function checkpoint(): Promise<void> {
    await job.checkpoint();
    if (performance.now() >= deadline) throw new DeadlineExceeded();
  }
  try {
    return await round({ signal: job.signal, report: () => undefined, checkpoint });
  } catch (error) {
    if (error instanceof DeadlineExceeded) return undefined;
    throw error;
  }
}

/**
 * Ever more answers, each refined from the best before it. They are the same whatever the limits,
 * so a search that gets further never ends with a longer one.
 */
function fullRounds(skeleton: Skeleton): (context: TaskContext) => Promise<AxisTurn[]> {
  const { size } = skeleton.cube;
  const reduction = new Reduction(skeleton.cube, skeleton.wanted);
  let turns: AxisTurn[] | undefined;
  return async (context) => {
    const attempt = await (turns
      ? reduction.solveCentres(turns, refinementSettings(size), context)
      : reduction.complete(skeleton.turns, fullSettings(size), context));
    // An answer of equal length is kept too, since refining it may lead somewhere new.
    if (!turns || lengthOf(attempt) <= lengthOf(turns)) turns = attempt;
    return turns;
  };
}

/** Finds a first answer, and then better ones in rounds for as long as the limits ask. */
async function search(skeleton: Skeleton, limits: SolveLimits, job: Job): Promise<Solution> {
  const { size } = skeleton.cube;
  const { timeMs, maxLength = Infinity } = limits;
  const start = performance.now();
  const nextRound = fullRounds(skeleton);

  // With a time limit an answer is needed soon, so the first uses the quick settings.
  const isTimed = timeMs !== undefined;
  const first = await (isTimed
    ? new Reduction(skeleton.cube, skeleton.wanted).complete(
        skeleton.turns,
        quickSettings(size),
        job,
      )
    : nextRound(job));
  let best = describeTurns(size, first);
  let reported: Solution | undefined;

  const usualRounds = refinementRoundsFor(size);
  for (let round = 0; !best.optimal; round++) {
    const isTooLong = best.length > maxLength && round <= MAX_LENGTH_ROUNDS_FACTOR * usualRounds;
    const usualMs = timeMs ?? (round < usualRounds ? Infinity : 0);
    const deadline = start + Math.max(usualMs, isTooLong ? MAX_LENGTH_TIMEOUT_MS : 0);
    if (performance.now() >= deadline) break;
    if (best !== reported) job.report({ phase: 'search', best });
    reported = best;

    const turns = await runBeforeDeadline(deadline, job, nextRound);
    const solution = turns && describeTurns(size, turns);
    if (solution && solution.length < best.length) best = solution;
  }
  return best;
}

/** Solves a cube of any size from 4. Without `timeMs`, the answer depends on the cube alone. */
export const solveByReduction: Solver<Cube> = async (cube, limits, job) => {
  const shallow = shallowSolution(cube, 'block');
  return shallow
    ? describeShallow(cube.size, shallow)
    : search(await findSkeleton(cube, job), limits, job);
};

/** Takes a cube to another, in some orientation. No short answers are ruled out, so none is proved. */
export async function reduceTo(
  cube: Cube,
  target: Cube,
  limits: SolveLimits,
  job: Job,
): Promise<Solution> {
  const skeleton = await findSkeletonTo(cube, target, job);
  return { ...(await search(skeleton, limits, job)), optimal: false };
}

/**
 * Moves that take a solved cube to exactly this one, whose fixed centres must be at home. Seeded
 * scrambles are made of them, so they must not change.
 */
export async function movesToReach(cube: Cube, job: Job): Promise<CubeMove[]> {
  const skeleton = await solveEmbedded3x3(cube, job);
  const turns = await new Reduction(cube).complete(skeleton, fullSettings(cube.size), job);
  return movesOf(cube.size, invertTurns(splitAtBarrier(turns).flat()));
}
