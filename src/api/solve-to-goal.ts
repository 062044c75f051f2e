/** Chooses how to reach a goal: by the goal search, by a strategy, or by the start of a solution. */

import type { SolveRequest } from '../core/coordinator.js';
import { CubeError } from '../core/errors.js';
import { modelOf, type Position } from '../core/puzzle.js';
import { solutionOf, type Solution, type Stage } from '../core/solution.js';
import { readAlgorithm } from '../notation/algorithm.js';
import { isWhole } from '../puzzles/shared/goal-extent.js';
import { matchesGoal, readGoal } from '../puzzles/shared/goal.js';
import type { StrategyName } from '../registry/strategies.js';
import { poolOf } from './dispatch.js';
import { countMoves } from './move-count.js';
import { solveWhole } from './solve-whole.js';

/** The options of `solve` that say where to go and by what moves, checked. */
export interface Aim {
  readonly strategy: StrategyName;
  readonly goal?: string;
  readonly moveSet?: string;
  readonly count?: number;
}

/** These have stages of their own, so a goal only says where to stop. */
const METHODS: readonly string[] = ['beginner', 'cfop', 'roux'];
/** How long a whole 3x3 goal, such as `pll`, may take to prove, unless `timeMs` says. */
const PROOF_MS = 5000;

/** Changes every answer of a solve alike: the best so far, the result and its alternatives. */
export async function mapAnswers(
  request: SolveRequest,
  change: (solution: Solution) => Solution,
  run: (request: SolveRequest) => Promise<Solution>,
): Promise<Solution> {
  const { alternatives, ...best } = await run({
    ...request,
    onProgress: (progress) =>
      request.onProgress?.(progress.best ? { ...progress, best: change(progress.best) } : progress),
  });
  return { ...change(best), ...(alternatives && { alternatives: alternatives.map(change) }) };
}

/**
 * The goal search. Where a deep goal defeats it and any moves may be used, `fallback` answers. That
 * need not be shortest, so `optimal` never falls back, and has no limit of its own.
 */
export async function searchOr(
  position: Position,
  { strategy, goal, moveSet, count = 1, pattern }: Aim & { pattern?: Position },
  request: SolveRequest,
  fallback: () => Promise<Solution>,
): Promise<Solution> {
  const { maxLength, hold = 'fixed', workerUrl, signal, onProgress } = request;
  const timeMs = request.timeMs ?? (strategy === 'optimal' ? Infinity : undefined);
  const input = { puzzle: modelOf(position).id, state: String(position), goal, moveSet, count };
  const pool = await poolOf('goal', workerUrl);
  try {
    return await pool.run(
      'reach',
      { ...input, pattern: pattern && String(pattern), hold, timeMs, maxLength },
      { signal, onProgress, variant: [goal, moveSet, timeMs].join() },
    );
  } catch (error) {
    const isTooDeep = error instanceof CubeError && error.code === 'too-large';
    if (!isTooDeep) throw error;
    if (moveSet === undefined && timeMs !== Infinity) return fallback();
    throw new CubeError('unsupported', error.message, { reason: 'max-length' });
  }
}

/** A whole solution, up to the move after which `isReached`. */
export function cutShort(
  position: Position,
  { stages, metric, strategy }: Solution,
  isReached: (position: Position) => boolean,
): Solution {
  const model = modelOf(position);
  const kept: Stage[] = [];
  let now = position;
  let length = 0;
  for (const stage of stages) {
    if (isReached(now)) break;
    const { moves, leaves } = readAlgorithm(model.syntax, stage.moves);
    const last = moves.findIndex((move) => isReached((now = model.play(now, [move]))));
    kept.push(last < 0 ? stage : { ...stage, moves: stage.moves.slice(0, leaves[last].end) });
    length += countMoves(model, last < 0 ? moves : moves.slice(0, last + 1), metric);
  }
  return solutionOf({ stages: kept, length, metric, strategy, optimal: length === 0 });
}

/** For a valid position of a puzzle with distinct pieces. */
export async function solveToGoal(
  position: Position,
  aim: Aim,
  request: SolveRequest,
): Promise<Solution> {
  const { strategy, goal, moveSet, count = 1 } = aim;
  const model = modelOf(position);
  const isReached = (end: Position): boolean => matchesGoal(end, goal ?? '*');
  const byStrategy = (): Promise<Solution> =>
    mapAnswers(
      { ...request, maxLength: undefined },
      (solution) => cutShort(position, solution, isReached),
      (each) => solveWhole(position, strategy, each),
    );
  const isForAll = goal === undefined || isWhole(model, readGoal(model, goal).classes);
  if (isForAll && moveSet === undefined && count === 1) {
    const isToProve = goal !== undefined && strategy === 'auto' && model.size === 3;
    return isToProve
      ? solveWhole(position, 'optimal', { ...request, timeMs: request.timeMs ?? PROOF_MS })
      : solveWhole(position, strategy, request);
  }
  if (METHODS.includes(strategy) && moveSet === undefined) return byStrategy();

  const solution = await searchOr(position, aim, request, byStrategy);
  const { hold } = request;
  for (const { moves } of [solution, ...(solution.alternatives ?? [])]) {
    if (!matchesGoal(position.apply(moves), goal ?? '*', { hold })) throw wrongAnswer(solution);
  }
  return solution;
}

export function wrongAnswer({ strategy }: Solution): CubeError {
  return new CubeError('worker', `The ${strategy} solver gave a wrong answer.`);
}
