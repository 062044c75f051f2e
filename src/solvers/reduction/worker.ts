import { readPlainCube } from '../../puzzles/cube/plain.js';
import { scrambleTask, solveTask, type GoalTasks, type SolverTasks } from '../../workers/tasks.js';
import { reduceTo, solveByReduction } from './index.js';
import { scrambleByReduction } from './scrambler.js';

export default {
  solve: solveTask(readPlainCube, solveByReduction),
  scramble: scrambleTask(scrambleByReduction),
  solveTo: ({ state, target, ...limits }, job) =>
    reduceTo(readPlainCube(state), readPlainCube(target), limits, job),
} satisfies SolverTasks & Partial<GoalTasks>;
