import { pyraminx } from '../../puzzles/pyraminx/index.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solvePyraminx } from './index.js';
import { scramblePyraminx } from './scrambler.js';

export default {
  solve: solveTask(pyraminx.read, solvePyraminx),
  scramble: scrambleTask(scramblePyraminx),
} satisfies SolverTasks;
