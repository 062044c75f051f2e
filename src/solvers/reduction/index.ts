import type { Control, Job, SolveLimits, Solver } from '../../core/job.js';
import { seededRandom } from '../../core/random.js';
import type { Solution } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import type { CubeMove } from '../../puzzles/cube/move.js';
import { shallowSolution } from '../shared/shallow-cube.js';
import { describeShallow, describeTurns, splitAtWall } from './describe.js';
import { fullEffort, polishesFor, polishingEffort, quickEffort } from './effort.js';
import { aimed, solveFrame } from './frame.js';
import { Reduction } from './reduce.js';
import { invertTurns, lengthOf, movesOf, type Turn } from './turn.js';

const SEED = 'reduction';
/** The search for a `maxLength` goes on this many times as long as the usual one. */
const MAX_LENGTH_PATIENCE = 10;

class OutOfTime extends Error {}

/** The same control, but whose checkpoints also throw `OutOfTime` once the deadline has passed. */
function until(deadline: number, control: Control): Control {
  return {
    ...control,
    async checkpoint() {
      await control.checkpoint();
      if (performance.now() >= deadline) throw new OutOfTime();
    },
  };
}

/** Finds a first answer and then better ones, in rounds, for as long as the limits ask. */
async function search(cube: Cube, limits: SolveLimits, job: Job): Promise<Solution> {
  const { size } = cube;
  const { timeMs, maxLength = Infinity } = limits;
  const frame = await solveFrame(cube, job);
  const deadline = performance.now() + (timeMs ?? 0);
  const reduction = new Reduction(cube, seededRandom(SEED));
  const isTimed = timeMs !== undefined;
  let turns = await reduction.complete(frame, isTimed ? quickEffort(size) : fullEffort(size), job);
  let best = describeTurns(size, turns);

  const usualRounds = polishesFor(size);
  // Only the first answer knows how far it has come.
  const silent: Control = {
    signal: job.signal,
    checkpoint: () => job.checkpoint(),
    report: () => undefined,
  };
  for (let round = 0, reported; !best.optimal; round++) {
    const isTooLong = best.length > maxLength && round <= MAX_LENGTH_PATIENCE * usualRounds;
    const isOwed = isTooLong || (!isTimed && round < usualRounds);
    if (!isOwed && performance.now() >= deadline) break;
    if (best !== reported) job.report({ phase: 'search', best });
    reported = best;

    const control = isOwed ? silent : until(deadline, silent);
    let attempt: Turn[];
    try {
      attempt = await (isTimed && round === 0
        ? reduction.complete(frame, fullEffort(size), control)
        : reduction.solveCentres(turns, polishingEffort(size), control));
    } catch (error) {
      if (error instanceof OutOfTime) break;
      throw error;
    }
    // An equal answer is taken too, since polishing it may lead somewhere new.
    if (lengthOf(attempt) > lengthOf(turns)) continue;
    turns = attempt;
    const solution = describeTurns(size, turns);
    if (solution.length < best.length) best = solution;
  }
  return best;
}

/** Solves a cube of any size from 4. Without `timeMs`, the answer depends only on the cube. */
export const solveByReduction: Solver<Cube> = async (cube, limits, job) => {
  const shallow = shallowSolution(cube, 'block');
  return shallow ? describeShallow(cube.size, shallow) : search(aimed(cube), limits, job);
};

/**
 * Moves that take a solved cube to exactly this one, whose fixed centres must be at home. Seeded
 * scrambles are made of them, so they must not change.
 */
export async function movesToReach(cube: Cube, job: Job): Promise<CubeMove[]> {
  const reduction = new Reduction(cube, seededRandom(SEED));
  const turns = await reduction.complete(await solveFrame(cube, job), fullEffort(cube.size), job);
  return movesOf(cube.size, invertTurns(splitAtWall(turns).flat()));
}
