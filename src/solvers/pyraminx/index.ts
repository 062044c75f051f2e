import type { Solver } from '../../core/job.js';
import { solutionOf } from '../../core/solution.js';
import {
  CENTRES,
  EDGES,
  relabelByCentres,
  mechanism,
  TIPS,
} from '../../puzzles/pyraminx/pieces.js';
import type { CutMove } from '../../puzzles/shared/cut/design.js';
import { movesOf } from '../../puzzles/shared/cut/mechanism.js';
import type { CutPosition } from '../../puzzles/shared/cut/model.js';
import { permutationOfColors } from '../../puzzles/shared/cut/pieces.js';
import { writeMoves } from '../../puzzles/shared/cut/syntax.js';
import { CornerTurningSolver } from '../shared/corner-turning-solver.js';
import { captionOf } from '../shared/stage.js';
import { messages } from './messages.js';

export const layerSolver = new CornerTurningSolver(mechanism, [EDGES, CENTRES]);
export const TIP_TURNS = mechanism.layersNamed(['u', 'l', 'r', 'b']);

/** The moves that each twisted tip needs, once everything else is solved. */
function tipMoves(colors: Uint8Array): CutMove[] {
  return TIP_TURNS.flatMap(movesOf).filter((move) => {
    const destinations = mechanism.destinations(move);
    return TIPS.some(([sticker]) => {
      const destination = destinations[sticker];
      return destination !== sticker && colors[sticker] === mechanism.solved[destination];
    });
  });
}

/** A shortest solution: no layer turns a tip on its centre, so each twisted tip costs one move. */
export const solvePyraminx: Solver<CutPosition> = async (position, _limits, job) => {
  const colors = relabelByCentres(position.colors).slice();
  const main = await layerSolver.shortest(permutationOfColors(mechanism, colors), job);
  mechanism.carry(colors, main);
  const tips = tipMoves(colors);
  const stages = [
    { ...captionOf(messages, 'pyraminx.layers'), moves: writeMoves(main) },
    { ...captionOf(messages, 'pyraminx.tips'), moves: writeMoves(tips) },
  ];
  return solutionOf({
    strategy: 'optimal',
    metric: 'turn',
    length: main.length + tips.length,
    optimal: true,
    stages: stages.filter(({ moves }) => moves !== ''),
  });
};
