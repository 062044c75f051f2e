/** The two tasks that programs offer. They run inside workers. */

import { CubeError } from '../core/errors.js';
import type { Job, SolveLimits, Solver, StateScrambler } from '../core/job.js';
import type { Position } from '../core/puzzle.js';
import type { Solution } from '../core/solution.js';
import { randomFor, type SeedOptions } from '../util/random.js';

/** A solver is sent the stickers, and nothing of how they came about. */
export interface SolveInput extends SolveLimits {
  readonly state: string;
}

export interface ScrambleInput extends SeedOptions {
  readonly size: number;
}

/** What a strategy's worker may offer. Only a puzzle's first strategy is asked to scramble. */
export type SolverTasks = Readonly<{
  solve: ReturnType<typeof solveTask>;
  scramble: ReturnType<typeof scrambleTask>;
}>;

export function solveTask<P extends Position>(read: (state: string) => P, solver: Solver<P>) {
  return async ({ state, ...limits }: SolveInput, job: Job): Promise<Solution> => {
    const position = read(state);
    return replayed(position, await solver(position, limits, job));
  };
}

/** Refuses an answer that does not solve the position. */
export function replayed(position: Position, solution: Solution): Solution {
  if (position.apply(solution.moves).isSolved) return solution;
  throw new CubeError('worker', `The ${solution.strategy} solver gave a wrong answer.`);
}

export function scrambleTask(scrambler: StateScrambler) {
  return (input: ScrambleInput, job: Job): Promise<string> =>
    scrambler(randomFor(input), job, input.size);
}
