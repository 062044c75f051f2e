import { readSquare1 } from '../../puzzles/square1/square1.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveSquare1 } from './index.js';
import { scrambleSquare1 } from './scrambler.js';

export default {
  solve: solveTask(readSquare1, solveSquare1),
  scramble: scrambleTask(scrambleSquare1),
} satisfies SolverTasks;
