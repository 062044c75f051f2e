import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveByReduction } from './index.js';
import { scrambleByReduction } from './scrambler.js';

export default {
  solve: solveTask(readPlainCube, solveByReduction),
  scramble: scrambleTask(scrambleByReduction),
} satisfies SolverTasks;
