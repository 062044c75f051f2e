import { skewb } from '../../puzzles/skewb/index.js';
import { scrambleSkewb } from '../../scramblers/skewb/random-state.js';
import { solveSkewb } from '../../solvers/skewb/index.js';
import type { Program } from '../../worker/serve.js';
import { scrambleTask, solveTask } from '../tasks.js';

export default {
  solve: solveTask(skewb.read, solveSkewb),
  scramble: scrambleTask(scrambleSkewb),
} satisfies Program;
