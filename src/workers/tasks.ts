/** The `solve` and `scramble` tasks of a strategy's worker. They run inside the worker. */

import { CubeError } from '../core/errors.js';
import type { Hold } from '../core/goal.js';
import type { Job, SolveLimits, Solver, StateScrambler } from '../core/job.js';
import type { Position } from '../core/puzzle.js';
import type { Solution } from '../core/solution.js';
import { randomFor, type SeedOptions } from '../util/random.js';

/** A solver gets only the position, never the moves that led to it. */
export interface SolveInput extends SolveLimits {
  readonly state: string;
}

export interface TargetInput extends SolveInput {
  readonly target: string;
}

export interface GoalInput extends SolveInput {
  readonly puzzle: string;
  /** Every piece, if left out. */
  readonly goal?: string;
  /** State text with blanks, which stands in for the goal. */
  readonly pattern?: string;
  readonly moveSet?: string;
  readonly hold: Hold;
  readonly count: number;
}

export interface ScrambleInput extends SeedOptions {
  readonly size: number;
}

/** What a strategy's worker may offer. Only a puzzle's first strategy is asked to scramble. */
export type SolverTasks = Readonly<{
  solve: ReturnType<typeof solveTask>;
  scramble: ReturnType<typeof scrambleTask>;
}>;

/** What only some workers offer. Their callers replay the answers. */
export type GoalTasks = Readonly<{
  reach: (input: GoalInput, job: Job) => Promise<Solution>;
  solveTo: (input: TargetInput, job: Job) => Promise<Solution>;
}>;

export function solveTask<P extends Position>(read: (state: string) => P, solver: Solver<P>) {
  return async ({ state, ...limits }: SolveInput, job: Job): Promise<Solution> => {
    const position = read(state);
    return verifySolution(position, await solver(position, limits, job));
  };
}

/** Replays a solution, and throws if it does not solve the position. */
export function verifySolution(position: Position, solution: Solution): Solution {
  if (position.apply(solution.moves).isSolved) return solution;
  throw new CubeError('worker', `The ${solution.strategy} solver gave a wrong answer.`);
}

export function scrambleTask(scrambler: StateScrambler) {
  return (input: ScrambleInput, job: Job): Promise<string> =>
    scrambler(randomFor(input), job, input.size);
}
