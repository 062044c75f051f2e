import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveThreePhase } from './index.js';
import { scrambleFour } from './scrambler.js';

export default {
  solve: solveTask(readPlainCube, solveThreePhase),
  scramble: scrambleTask(scrambleFour),
} satisfies SolverTasks;
