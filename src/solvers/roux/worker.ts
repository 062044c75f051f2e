import { readPlainCube } from '../../puzzles/cube/plain.js';
import { solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveRoux } from './index.js';

export default { solve: solveTask(readPlainCube, solveRoux) } satisfies Partial<SolverTasks>;
