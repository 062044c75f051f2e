import { megaminx } from '../../puzzles/megaminx/index.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveMegaminx } from './index.js';
import { scrambleMegaminx } from './scrambler.js';

export default {
  solve: solveTask(megaminx.read, solveMegaminx),
  scramble: scrambleTask(scrambleMegaminx),
} satisfies SolverTasks;
