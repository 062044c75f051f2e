import { readClock } from '../../puzzles/clock/clock.js';
import { scrambleTask, solveTask, type SolverTasks } from '../../workers/tasks.js';
import { solveClock } from './index.js';
import { scrambleClock } from './scrambler.js';

export default {
  solve: solveTask(readClock, solveClock),
  scramble: scrambleTask(scrambleClock),
} satisfies SolverTasks;
