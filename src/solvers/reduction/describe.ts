import { solutionOf, type Solution, type Stage } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { writeMoves, type CubeMove } from '../../puzzles/cube/move.js';
import { Board } from './board.js';
import { lengthOf, movesOf, type Turn } from './turn.js';
import { withoutRotations } from './unrotate.js';

/** The shallow search found nothing of two moves, so three cannot be beaten. */
const SHORTEST_UNSEARCHED = 3;

function solutionIn(stages: readonly Stage[], length: number): Solution {
  const optimal = length <= SHORTEST_UNSEARCHED;
  return solutionOf({ length, metric: 'block', optimal, strategy: 'reduction', stages });
}

export function describeShallow(size: number, moves: readonly CubeMove[]): Solution {
  const description = 'Solve the whole cube at once, in the fewest moves.';
  const stages = [{ name: 'Direct', moves: writeMoves(size, moves), description }];
  return solutionIn(stages, moves.length);
}

function turnsUntilRimIsSolved(cube: Cube, turns: readonly Turn[]): number {
  const board = new Board(cube);
  let played = 0;
  while (!board.isRimSolved()) board.advance(turns[played++]);
  return played;
}

/**
 * For a cube that is more than two moves from solved. The method's steps are woven into each
 * other, so stages tell what happens to the cube, not how the turns were found.
 */
export function describeTurns(cube: Cube, found: readonly Turn[]): Solution {
  const { size } = cube;
  const turns = withoutRotations(found, size);
  const split = turnsUntilRimIsSolved(cube, turns);
  const stages = [
    {
      name: 'Corners and edges',
      moves: writeMoves(size, movesOf(size, turns.slice(0, split))),
      description: 'Solve the corners and the edges, and carry centres into place on the way.',
    },
    {
      name: 'Centres',
      moves: writeMoves(size, movesOf(size, turns.slice(split))),
      description: 'Solve the centres that are left, with commutators that keep the rest.',
    },
  ];
  return solutionIn(stages, lengthOf(turns));
}
