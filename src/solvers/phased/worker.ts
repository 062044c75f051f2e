import { readPlainCube } from '../../puzzles/cube/plain.js';
import { solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solvePhased } from './index.js';

export default { solve: solveTask(readPlainCube, solvePhased) } satisfies Partial<SolverTasks>;
