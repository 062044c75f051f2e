import { readClock } from '../../puzzles/clock/clock.js';
import { scrambleClock } from '../../scramblers/clock/random-state.js';
import { solveClock } from '../../solvers/clock/solver.js';
import type { Program } from '../../worker/serve.js';
import { scrambleTask, solveTask } from '../tasks.js';

export default {
  solve: solveTask(readClock, solveClock),
  scramble: scrambleTask(scrambleClock),
} satisfies Program;
