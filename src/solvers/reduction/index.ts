import type { Job, SolveLimits, Solver } from '../../core/job.js';
import type { Solution } from '../../core/solution.js';
import type { TaskContext } from '../../core/task.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import type { CubeMove } from '../../puzzles/cube/move.js';
import { shallowSolution } from '../shared/shallow-cube.js';
import { describeShallow, describeTurns, splitAtWall } from './describe.js';
import { fullEffort, polishesFor, polishingEffort, quickEffort } from './effort.js';
import { solveFrame } from './frame.js';
import { Reduction } from './reduce.js';
import { findStart } from './start.js';
import { invertTurns, lengthOf, movesOf, type AxisTurn } from './turn.js';

/** The search for a `maxLength` goes on this many times as long as the usual one. */
const MAX_LENGTH_PATIENCE = 10;

class OutOfTime extends Error {}

/** Runs a later round, whose progress nobody hears. Gives nothing if the deadline comes first. */
async function inTime(
  deadline: number,
  job: Job,
  round: (control: TaskContext) => Promise<AxisTurn[]>,
): Promise<AxisTurn[] | undefined> {
  async function checkpoint(): Promise<void> {
    await job.checkpoint();
    if (performance.now() >= deadline) throw new OutOfTime();
  }
  try {
    return await round({ signal: job.signal, report: () => undefined, checkpoint });
  } catch (error) {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  }
}

/** Finds a first answer, and then better ones in rounds for as long as the limits ask. */
async function search(cube: Cube, limits: SolveLimits, job: Job): Promise<Solution> {
  const { size } = cube;
  const { timeMs, maxLength = Infinity } = limits;
  const start = await findStart(cube, job);
  const deadline = performance.now() + (timeMs ?? 0);
  const reduction = new Reduction(start.cube);

  // With a time limit there must be an answer soon, so the full effort waits for the first round.
  const isTimed = timeMs !== undefined;
  const firstEffort = isTimed ? quickEffort(size) : fullEffort(size);
  let turns = await reduction.complete(start.turns, firstEffort, job);
  let best = describeTurns(size, turns);
  let reported: Solution | undefined;

  const polishes = polishesFor(size);
  for (let round = 0; !best.optimal; round++) {
    const isTooLong = best.length > maxLength && round <= MAX_LENGTH_PATIENCE * polishes;
    const roundDeadline = isTooLong || (!isTimed && round < polishes) ? Infinity : deadline;
    if (performance.now() >= roundDeadline) break;
    if (best !== reported) job.report({ phase: 'search', best });
    reported = best;

    const attempt = await inTime(roundDeadline, job, (control) =>
      isTimed && round === 0
        ? reduction.complete(start.turns, fullEffort(size), control)
        : reduction.solveCentres(turns, polishingEffort(size), control),
    );
    // An equal answer is kept too, since polishing it may lead somewhere new.
    if (!attempt || lengthOf(attempt) > lengthOf(turns)) continue;
    turns = attempt;
    const solution = describeTurns(size, turns);
    if (solution.length < best.length) best = solution;
  }
  return best;
}

/** Solves a cube of any size from 4. Without `timeMs`, the answer depends on the cube alone. */
export const solveByReduction: Solver<Cube> = async (cube, limits, job) => {
  const shallow = shallowSolution(cube, 'block');
  return shallow ? describeShallow(cube.size, shallow) : search(cube, limits, job);
};

/**
 * Moves that take a solved cube to exactly this one, whose fixed centres must be at home. Seeded
 * scrambles are made of them, so they must not change.
 */
export async function movesToReach(cube: Cube, job: Job): Promise<CubeMove[]> {
  const frame = await solveFrame(cube, job);
  const turns = await new Reduction(cube).complete(frame, fullEffort(cube.size), job);
  return movesOf(cube.size, invertTurns(splitAtWall(turns).flat()));
}
