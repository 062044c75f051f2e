import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solvePocket } from './index.js';
import { scramble2x2 } from './scrambler.js';

export default {
  solve: solveTask(readPlainCube, solvePocket),
  scramble: scrambleTask(scramble2x2),
} satisfies SolverTasks;
