import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveTwoPhase } from './index.js';
import { scramble3x3 } from './scrambler.js';

export default {
  solve: solveTask(readPlainCube, solveTwoPhase),
  scramble: scrambleTask(scramble3x3),
} satisfies SolverTasks;
