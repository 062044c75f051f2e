import type { Solver } from '../../core/job.js';
import { solutionOf, type Stage } from '../../core/solution.js';
import type { TaskContext } from '../../core/task.js';
import type { Clock } from '../../puzzles/clock/clock.js';
import { facingDials, HOURS, PINS, type ClockState } from '../../puzzles/clock/layout.js';
import {
  FLIP,
  isIdle,
  turnOf,
  WCA_PINS,
  writeMoves,
  type DialTurn,
} from '../../puzzles/clock/move.js';
import { isAtTwelve, playMoves, rotated } from '../../puzzles/clock/play.js';
import { FACE_TURNS, turnsMaking } from './face.js';
import { solvingTurn } from './one-turn.js';

/** The turns of the side that faces the holder, and those that follow `y2`. */
type Plan = readonly [near: DialTurn[], far: DialTurn[]];

/** Where the corners are among a side's nine dials, and where `y2` takes each. */
const NEAR_CORNERS = [0, 2, 6, 8];
const FAR_CORNERS = [2, 0, 8, 6];
const SHARINGS = HOURS ** PINS;
const SHARINGS_PER_CHECKPOINT = 1024;

function countTurns(amounts: readonly number[]): number {
  let count = 0;
  for (const hours of amounts) if (hours % HOURS !== 0) count++;
  return count;
}

function turnsOf(amounts: readonly number[]): DialTurn[] {
  return Object.values(WCA_PINS)
    .map((pins) => turnOf(pins, amounts[FACE_TURNS.indexOf(pins)]))
    .filter((turn) => !isIdle(turn));
}

/**
 * Only a side's own turns move its edges and centre, but both sides move the corners. So a
 * solution is fixed by the hours at which the first side leaves the four corners: try them all.
 */
async function shortestPlan(state: ClockState, control: TaskContext): Promise<Plan> {
  const [near, far] = [state, rotated(state, FLIP)].map((hold) =>
    facingDials(hold).map((dial) => HOURS - state.hours[dial]),
  );
  const wholeWay = NEAR_CORNERS.map((corner) => near[corner]);
  let best: number[][] = [];
  let fewest = Infinity;
  for (let sharing = 0; sharing < SHARINGS; sharing++) {
    for (let pin = 0, rest = sharing; pin < PINS; pin++, rest = Math.floor(rest / HOURS)) {
      near[NEAR_CORNERS[pin]] = wholeWay[pin] + (rest % HOURS);
      far[FAR_CORNERS[pin]] = rest % HOURS;
    }
    const amounts = [turnsMaking(near), turnsMaking(far)];
    const count = countTurns(amounts[0]) + countTurns(amounts[1]);
    if (count < fewest) [best, fewest] = [amounts, count];
    if (sharing % SHARINGS_PER_CHECKPOINT === 0) await control.checkpoint();
  }
  return [turnsOf(best[0]), turnsOf(best[1])];
}

function oneTurnPlan(state: ClockState): Plan | undefined {
  const near = solvingTurn(state);
  if (!near) return undefined;
  if (!near.isBehind) return [[near], []];
  const far = solvingTurn(playMoves(state, [FLIP]));
  return far && [[], [far]];
}

function stagesOf(state: ClockState, [near, far]: Plan): Stage[] {
  const first: Stage = {
    name: 'First side',
    description: 'Bring the centre and the edges of this side to twelve.',
    moves: writeMoves(near),
  };
  const second: Stage = {
    name: 'Second side',
    description: 'Turn it over, and bring that side to twelve with the corners.',
    moves: writeMoves([FLIP, ...far]),
  };
  return [...(near.length > 0 ? [first] : []), ...(far.length > 0 ? [second] : [])];
}

export const solveClock: Solver<Clock> = async (position, _limits, job) => {
  const plan: Plan = isAtTwelve(position)
    ? [[], []]
    : (oneTurnPlan(position) ?? (await shortestPlan(position, job)));
  const { length } = plan.flat();
  // Every single turn has been tried, but of longer solutions only those in the WCA's turns.
  const optimal = length <= 2;
  const stages = stagesOf(position, plan);
  return solutionOf({ strategy: 'linear', metric: 'turn', length, optimal, stages });
};
