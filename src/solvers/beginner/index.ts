import type { Solver } from '../../core/job.js';
import { solutionOf, type Stage } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { cubiesOf, type Cubies } from '../../puzzles/cube/cubies.js';
import { cornerSlots, edgeSlots } from '../../puzzles/cube/orbits.js';
import { playTurns, writeTurns } from '../shared/face-turns.js';
import { STAGES, type StageSpec } from './stages.js';

const SLOTS = { corners: cornerSlots(3), edges: edgeSlots(3) };

/** Where the stickers of a stage's pieces are before the first move. */
function stickersOf({ kind, pieces }: StageSpec, start: Cubies): number[] {
  return pieces.flatMap((piece) => SLOTS[kind][start[kind].indexOf(piece)]).sort((a, b) => a - b);
}

/** Layer by layer, from whichever centre is at the bottom. */
export const solveBeginner: Solver<Cube> = async (cube, _limits, job) => {
  const start = cubiesOf(cube.stickers);
  const stages: Stage[] = [];
  let cubies = start;
  let length = 0;
  for (const stage of STAGES) {
    const turns = stage.solve(cubies);
    stages.push({
      ...stage.caption,
      moves: writeTurns(turns),
      stickers: stickersOf(stage, start),
    });
    cubies = playTurns(cubies, turns);
    length += turns.length;
    await job.checkpoint();
  }
  return solutionOf({ length, metric: 'face', optimal: length <= 1, strategy: 'beginner', stages });
};
