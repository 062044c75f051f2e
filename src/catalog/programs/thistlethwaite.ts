import { readPlainCube } from '../../puzzles/cube/plain.js';
import { solveThistlethwaite } from '../../solvers/thistlethwaite/index.js';
import type { Program } from '../../worker/serve.js';
import { solveTask } from '../tasks.js';

export default { solve: solveTask(readPlainCube, solveThistlethwaite) } satisfies Program;
