import { CubeError } from '../../core/errors.js';
import type { Solver } from '../../core/job.js';
import { solutionOf } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { writeMoves } from '../../puzzles/cube/move.js';
import { soleStage } from '../shared/stage.js';
import { loadSolver, MAX_MOVES, MOVES, stateOf } from './coordinates.js';

/** A shortest solution of a 2x2. It takes about a millisecond, so no limit applies. */
export const solvePocket: Solver<Cube> = async (cube, _limits, job) => {
  const path = (await loadSolver(job)).shortest(stateOf(cube.stickers), MAX_MOVES);
  if (!path) throw new CubeError('unsolvable', 'No moves solve this 2x2.');
  const moves = path.map((move) => MOVES[move]);
  return solutionOf({
    strategy: 'optimal',
    metric: 'face',
    length: moves.length,
    optimal: true,
    stages: soleStage(writeMoves(2, moves)),
  });
};
