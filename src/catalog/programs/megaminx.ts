import { megaminx } from '../../puzzles/megaminx/index.js';
import { scrambleMegaminx } from '../../scramblers/megaminx/random-state.js';
import { solveMegaminx } from '../../solvers/megaminx/index.js';
import type { Program } from '../../worker/serve.js';
import { scrambleTask, solveTask } from '../tasks.js';

export default {
  solve: solveTask(megaminx.read, solveMegaminx),
  scramble: scrambleTask(scrambleMegaminx),
} satisfies Program;
