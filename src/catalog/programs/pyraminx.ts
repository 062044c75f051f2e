import { pyraminx } from '../../puzzles/pyraminx/index.js';
import { scramblePyraminx } from '../../scramblers/pyraminx/random-state.js';
import { solvePyraminx } from '../../solvers/pyraminx/index.js';
import type { Program } from '../../worker/serve.js';
import { scrambleTask, solveTask } from '../tasks.js';

export default {
  solve: solveTask(pyraminx.read, solvePyraminx),
  scramble: scrambleTask(scramblePyraminx),
} satisfies Program;
