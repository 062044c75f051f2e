import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveThreePhase } from './index.js';
import { scramble4x4 } from './scrambler.js';

export default {
  solve: solveTask(readPlainCube, solveThreePhase),
  scramble: scrambleTask(scramble4x4),
} satisfies SolverTasks;
