import { readSquare1 } from '../../puzzles/square1/square1.js';
import { scrambleSquare1 } from '../../scramblers/square1/random-state.js';
import { solveSquare1 } from '../../solvers/square1/solver.js';
import type { Program } from '../../worker/serve.js';
import { scrambleTask, solveTask } from '../tasks.js';

export default {
  solve: solveTask(readSquare1, solveSquare1),
  scramble: scrambleTask(scrambleSquare1),
} satisfies Program;
