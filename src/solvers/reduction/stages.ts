/** Turns a list of axis turns into a `Solution` with named stages. */

import { solutionOf, type Solution, type Stage } from '../../core/solution.js';
import { writeMoves, type CubeMove } from '../../puzzles/cube/move.js';
import { captionOf } from '../shared/stage.js';
import { combine, lengthOf, movesOf, NO_TURN, shareAxis, type AxisTurn } from './axis-turn.js';
import { messages } from './messages.js';
import { withoutRotations } from './rotations.js';

/** The shallow search has ruled out two moves, so a solution of three is optimal. */
const MAX_PROVED_LENGTH = 3;

function solutionIn(stages: readonly Stage[], length: number): Solution {
  const optimal = length <= MAX_PROVED_LENGTH;
  return solutionOf({ length, metric: 'block', optimal, strategy: 'reduction', stages });
}

export function describeShallow(size: number, moves: readonly CubeMove[]): Solution {
  const stages = [{ ...captionOf(messages, 'reduction.direct'), moves: writeMoves(size, moves) }];
  return solutionIn(stages, moves.length);
}

/** The turns on either side of the `NO_TURN` barrier. Any that merge across it go after it. */
export function splitAtBarrier(turns: readonly AxisTurn[]): [AxisTurn[], AxisTurn[]] {
  const barrier = turns.findIndex((turn) => turn.length === 0);
  const [before, after] = [turns.slice(0, barrier), turns.slice(barrier + 1)];
  for (;;) {
    const [last, next] = [before.at(-1) ?? NO_TURN, after.at(0) ?? NO_TURN];
    const merged = shareAxis(last, next) ? combine(last, next) : undefined;
    if (!merged || merged.length >= last.length + next.length) return [before, after];
    before.pop();
    after.shift();
    if (merged.length > 0) after.unshift(merged);
  }
}

/**
 * For a cube that is more than two moves from solved. The method's steps are interleaved, so stages
 * tell what happens to the cube, not how the turns were found.
 */
export function describeTurns(size: number, turns: readonly AxisTurn[]): Solution {
  const [cornersAndEdges, centres] = splitAtBarrier(withoutRotations(turns, size));
  const stages = [
    {
      ...captionOf(messages, 'reduction.corners-and-edges'),
      moves: writeMoves(size, movesOf(size, cornersAndEdges)),
    },
    {
      ...captionOf(messages, 'reduction.centres'),
      moves: writeMoves(size, movesOf(size, centres)),
    },
  ];
  return solutionIn(
    stages.filter(({ moves }) => moves !== ''),
    lengthOf(cornersAndEdges) + lengthOf(centres),
  );
}
