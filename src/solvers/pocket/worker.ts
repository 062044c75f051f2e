import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solvePocket } from './index.js';
import { scrambleTwo } from './scrambler.js';

export default {
  solve: solveTask(readPlainCube, solvePocket),
  scramble: scrambleTask(scrambleTwo),
} satisfies SolverTasks;
