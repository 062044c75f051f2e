import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleThree } from '../../scramblers/cube/three.js';
import { solveTwoPhase } from '../../solvers/two-phase/index.js';
import type { Program } from '../../worker/serve.js';
import { scrambleTask, solveTask } from '../tasks.js';

export default {
  solve: solveTask(readPlainCube, solveTwoPhase),
  scramble: scrambleTask(scrambleThree),
} satisfies Program;
