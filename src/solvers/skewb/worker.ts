import { skewb } from '../../puzzles/skewb/index.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveSkewb } from './index.js';
import { scrambleSkewb } from './scrambler.js';

export default {
  solve: solveTask(skewb.read, solveSkewb),
  scramble: scrambleTask(scrambleSkewb),
} satisfies SolverTasks;
