/** The Clock solver: two linear systems, one for each side, coupled by the four corner dials. */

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
import { captionOf } from '../shared/stage.js';
import { messages } from './messages.js';
import { solvingTurn } from './one-turn.js';
import { FACE_TURNS, solveSide } from './side-equations.js';

/** The turns of the side that faces the holder, and those that follow `y2`. */
type TurnsBySide = readonly [near: DialTurn[], far: DialTurn[]];

/** Where the corners are among a side's nine dials, and where `y2` takes each. */
const NEAR_CORNERS = [0, 2, 6, 8];
const FAR_CORNERS = [2, 0, 8, 6];
const CORNER_SPLITS = HOURS ** PINS;
const SPLITS_PER_CHECKPOINT = 1024;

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
 * The fewest WCA turns that solve a state. Only a side's own turns move its edges and centre, but
 * both sides move the corners. So a solution is fixed by how each corner's change is split between
 * the sides, and all 12⁴ splits are tried.
 */
async function solveInWcaTurns(state: ClockState, context: TaskContext): Promise<TurnsBySide> {
  const [near, far] = [state, rotated(state, FLIP)].map((side) =>
    facingDials(side).map((dial) => HOURS - state.hours[dial]),
  );
  const cornerChanges = NEAR_CORNERS.map((corner) => near[corner]);
  let best: number[][] = [];
  let fewest = Infinity;
  for (let split = 0; split < CORNER_SPLITS; split++) {
    for (let pin = 0, rest = split; pin < PINS; pin++, rest = Math.floor(rest / HOURS)) {
      near[NEAR_CORNERS[pin]] = cornerChanges[pin] + (rest % HOURS);
      far[FAR_CORNERS[pin]] = rest % HOURS;
    }
    const amounts = [solveSide(near), solveSide(far)];
    const count = countTurns(amounts[0]) + countTurns(amounts[1]);
    if (count < fewest) [best, fewest] = [amounts, count];
    if (split % SPLITS_PER_CHECKPOINT === 0) await context.checkpoint();
  }
  return [turnsOf(best[0]), turnsOf(best[1])];
}

function solveInOneTurn(state: ClockState): TurnsBySide | undefined {
  const near = solvingTurn(state);
  if (!near) return undefined;
  if (!near.isBehind) return [[near], []];
  const far = solvingTurn(playMoves(state, [FLIP]));
  return far && [[], [far]];
}

function stagesOf(state: ClockState, [near, far]: TurnsBySide): Stage[] {
  const first: Stage = {
    ...captionOf(messages, 'clock.first-side'),
    moves: writeMoves(near),
  };
  const second: Stage = {
    ...captionOf(messages, 'clock.second-side'),
    moves: writeMoves([FLIP, ...far]),
  };
  return [...(near.length > 0 ? [first] : []), ...(far.length > 0 ? [second] : [])];
}

export const solveClock: Solver<Clock> = async (position, _limits, job) => {
  const turns: TurnsBySide = isAtTwelve(position)
    ? [[], []]
    : (solveInOneTurn(position) ?? (await solveInWcaTurns(position, job)));
  const { length } = turns.flat();
  // Longer solutions are shortest only among the WCA's turns; every single turn has been tried.
  const optimal = length <= 2;
  const stages = stagesOf(position, turns);
  return solutionOf({ strategy: 'linear', metric: 'turn', length, optimal, stages });
};
