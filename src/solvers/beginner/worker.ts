import { readPlainCube } from '../../puzzles/cube/plain.js';
import { solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveBeginner } from './index.js';

export default { solve: solveTask(readPlainCube, solveBeginner) } satisfies Partial<SolverTasks>;
