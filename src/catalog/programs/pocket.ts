import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleTwo } from '../../scramblers/cube/two.js';
import { solvePocket } from '../../solvers/pocket/index.js';
import type { Program } from '../../worker/serve.js';
import { scrambleTask, solveTask } from '../tasks.js';

export default {
  solve: solveTask(readPlainCube, solvePocket),
  scramble: scrambleTask(scrambleTwo),
} satisfies Program;
