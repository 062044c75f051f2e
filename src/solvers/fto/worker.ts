import { fto } from '../../puzzles/fto/index.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveFto } from './index.js';
import { scrambleFto } from './scrambler.js';

export default {
  solve: solveTask(fto.read, solveFto),
  scramble: scrambleTask(scrambleFto),
} satisfies SolverTasks;
