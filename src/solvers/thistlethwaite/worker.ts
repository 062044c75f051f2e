import { readPlainCube } from '../../puzzles/cube/plain.js';
import { solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveThistlethwaite } from './index.js';

export default {
  solve: solveTask(readPlainCube, solveThistlethwaite),
} satisfies Partial<SolverTasks>;
