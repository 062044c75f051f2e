import { readPlainCube } from '../../puzzles/cube/plain.js';
import { solveBeginner } from '../../solvers/beginner/index.js';
import type { Program } from '../../worker/serve.js';
import { solveTask } from '../tasks.js';

export default { solve: solveTask(readPlainCube, solveBeginner) } satisfies Program;
