import type { Solver } from '../../core/job.js';
import { solutionOf } from '../../core/solution.js';
import type { CutPosition } from '../../puzzles/shared/cut/model.js';
import { permutationOfColors } from '../../puzzles/shared/cut/pieces.js';
import { writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { CENTRES, CORNERS, relabelByFrontCorner, mechanism } from '../../puzzles/skewb/pieces.js';
import { CornerTurningSolver } from '../shared/corner-turning-solver.js';
import { soleStage } from '../shared/stage.js';

export const skewbSolver = new CornerTurningSolver(mechanism, [CORNERS, CENTRES]);

/** A shortest solution. Turning any other corner is one of the WCA's turns and a rotation. */
export const solveSkewb: Solver<CutPosition> = async ({ colors }, _limits, job) => {
  const moves = await skewbSolver.shortest(
    permutationOfColors(mechanism, relabelByFrontCorner(colors)),
    job,
  );
  return solutionOf({
    strategy: 'optimal',
    metric: 'turn',
    length: moves.length,
    optimal: true,
    stages: soleStage(writeMoves(moves)),
  });
};
