/** The last stage: solves a reduced 4x4 as a 3x3, with the two-phase solver. */

import type { Job } from '../../core/job.js';
import { playMoves, type Cube } from '../../puzzles/cube/cube.js';
import { cubiesOf, FACE_TURNS } from '../../puzzles/cube/cubies.js';
import type { CubeMove } from '../../puzzles/cube/move.js';
import { innerCube } from '../shared/inner-cube.js';
import { solveCubies } from '../two-phase/index.js';
import type { Reduction } from './reducer.js';

/** The face turns that solve a cube of any size after its reduction. */
export async function solveReduced(
  cube: Cube,
  reduction: Reduction,
  limits: Parameters<typeof solveCubies>[1],
  job: Job,
): Promise<CubeMove[]> {
  const { stickers } = playMoves(cube, reduction.flat());
  // The inner rows and columns are now alike, so one can stand for all.
  const slots = innerCube(cube.size, [0, 1, cube.size - 1]);
  const cubies = cubiesOf(Uint8Array.from(slots, (sticker) => stickers[sticker]));
  return (await solveCubies(cubies, limits, job)).map((turn) => FACE_TURNS[turn]);
}

/** The reduction that is shortest together with the first solution of its 3x3. */
export async function bestReduction(
  cube: Cube,
  reductions: readonly Reduction[],
  job: Job,
): Promise<Reduction> {
  if (reductions.length === 1) return reductions[0];
  let best = { reduction: reductions[0], length: Infinity };
  for (const reduction of reductions) {
    const { length: reduced } = reduction.flat();
    if (reduced >= best.length) break;
    const length = reduced + (await solveReduced(cube, reduction, {}, job)).length;
    if (length < best.length) best = { reduction, length };
  }
  return best.reduction;
}
