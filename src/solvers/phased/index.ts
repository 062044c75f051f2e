/** The phased solver's entry. */

import type { Job, Solver } from '../../core/job.js';
import type { Solution } from '../../core/solution.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import { solveThreePhase } from '../three-phase/index.js';

const asPhased = (solution: Solution): Solution => ({ ...solution, strategy: 'phased' });

export const solvePhased: Solver<Cube> = async (cube, limits, job) => {
  const report: Job['report'] = (progress) =>
    job.report(progress.best ? { ...progress, best: asPhased(progress.best) } : progress);
  return asPhased(await solveThreePhase(cube, limits, { ...job, report }));
};
