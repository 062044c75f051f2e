import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleFour } from '../../scramblers/cube/four.js';
import { solveThreePhase } from '../../solvers/three-phase/index.js';
import type { Program } from '../../worker/serve.js';
import { scrambleTask, solveTask } from '../tasks.js';

export default {
  solve: solveTask(readPlainCube, solveThreePhase),
  scramble: scrambleTask(scrambleFour),
} satisfies Program;
