import { readPlainCube } from '../../puzzles/cube/plain.js';
import { solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveCfop } from './index.js';

export default { solve: solveTask(readPlainCube, solveCfop) } satisfies Partial<SolverTasks>;
