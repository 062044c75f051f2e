import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleAnySize } from '../../scramblers/cube/any-size.js';
import { solveByReduction } from '../../solvers/reduction/index.js';
import type { Program } from '../../worker/serve.js';
import { scrambleTask, solveTask } from '../tasks.js';

export default {
  solve: solveTask(readPlainCube, solveByReduction),
  scramble: scrambleTask(scrambleAnySize),
} satisfies Program;
