/** The lazy part of `solve`: from any position to a goal, to another position, or to both. */

import type { SolveRequest } from '../core/coordinator.js';
import { CubeError, unsolvable } from '../core/errors.js';
import { modelOf, type Model, type Position } from '../core/puzzle.js';
import { joinMoves, solutionOf, type Solution, type Stage } from '../core/solution.js';
import { readAlgorithm } from '../notation/algorithm.js';
import { invertAll, simplifyAll, writeAll } from '../notation/moves.js';
import { isWhole } from '../puzzles/shared/goal-extent.js';
import { readGoal } from '../puzzles/shared/goal.js';
import { isLegal } from '../puzzles/shared/is-legal.js';
import { readMoveSet } from '../puzzles/shared/move-set.js';
import { loadKit } from '../registry/puzzles.js';
import { poolOf } from './dispatch.js';
import { fillBlanks } from './fill-blanks.js';
import { messages } from './messages.js';
import { countMoves } from './move-count.js';
import {
  cutShort,
  mapAnswers,
  searchOr,
  solveToGoal,
  wrongAnswer,
  type Aim,
} from './solve-to-goal.js';
import { solveWhole, strategyIdFor } from './solve-whole.js';
import { hasBlanks, isAt, readTargetWith, relativeTo, rotationTo, withinGoal } from './target.js';

/** Whether no two of its pieces look alike, as goals and renaming need. */
function hasDistinctPieces({ goals, size = 0 }: Model): boolean {
  return goals !== undefined && size <= 3;
}

function stagesOf(moves: string): Stage[] {
  return moves === '' ? [] : [{ id: 'target.stage', name: messages['target.stage'], moves }];
}

/** Ends an answer with the rotation, if any, that shows the target just as it was given. */
function facing(position: Position, target: Position, solution: Solution): Solution {
  const rotation = rotationTo(position.apply(solution.moves), target);
  if (!rotation) throw wrongAnswer(solution);
  if (rotation.length === 0) return solution;
  const text = writeAll(modelOf(position).syntax, rotation);
  const last = solution.stages.at(-1);
  const end = last ? [{ ...last, moves: joinMoves([last.moves, text]) }] : stagesOf(text);
  const stages = [...solution.stages.slice(0, -1), ...end];
  return { ...solution, stages, moves: joinMoves([solution.moves, text]) };
}

function validateTarget(target: Position): void {
  try {
    target.validate();
  } catch (error) {
    if (!(error instanceof CubeError)) throw error;
    const { code, message, reason, stickers } = error;
    throw new CubeError(code, `No moves lead to the target. ${message}`, { reason, stickers });
  }
}

/** Solves both, and plays the target's solution backwards. It works for any puzzle. */
async function throughSolved(
  position: Position,
  target: Position,
  { strategy }: Aim,
  { onProgress, ...request }: SolveRequest,
): Promise<Solution> {
  const model = modelOf(position);
  const { syntax } = model;
  const solutions = await Promise.all(
    [position, target].map((each) =>
      solveWhole(each, strategy, {
        ...request,
        maxLength: undefined,
        onProgress: ({ phase, fraction }) => onProgress?.({ phase, fraction }),
      }),
    ),
  );
  const [there, back] = solutions.map(({ moves }) => readAlgorithm(syntax, moves).moves);
  const bridge = rotationTo(model.play(position, there), model.play(target, back)) ?? [];
  const moves = simplifyAll(syntax, [...there, ...bridge, ...invertAll(syntax, back)]);
  const { metric, strategy: name } = solutions[1];
  return solutionOf({
    stages: stagesOf(writeAll(syntax, moves)),
    length: countMoves(model, moves, metric),
    metric,
    optimal: (position.isSolved || target.isSolved) && solutions.every(({ optimal }) => optimal),
    strategy: name,
  });
}

/** For a puzzle with alike pieces, or with none that have names. */
async function toWholeTarget(
  position: Position,
  target: Position,
  aim: Aim,
  request: SolveRequest,
): Promise<Solution> {
  const model = modelOf(position);
  position.validate();
  validateTarget(target);
  if (target.isSolved) return solveWhole(position, aim.strategy, request);
  if (isAt(position, undefined, target)) return solveWhole(model.solved(), aim.strategy, request);
  if (position.isSolved || strategyIdFor(model, aim.strategy) !== 'reduction') {
    return throughSolved(position, target, aim, request);
  }
  const { timeMs, maxLength, workerUrl, ...options } = request;
  const input = { state: String(position), target: String(target), timeMs, maxLength };
  return (await poolOf('reduction', workerUrl)).run('solveTo', input, { ...options, isLong: true });
}

function toTarget(
  position: Position,
  target: Position,
  aim: Aim,
  request: SolveRequest,
): Promise<Solution> {
  if (!hasDistinctPieces(modelOf(position))) return toWholeTarget(position, target, aim, request);
  // Two unsolvable positions may reach each other, so neither is at fault unless this is.
  const relative = relativeTo(position, target);
  if (relative && isLegal(relative)) return solveToGoal(relative, aim, request);
  position.validate();
  validateTarget(target);
  throw unsolvable('pieces', 'No moves lead to the target.', []);
}

/** Searches for the pattern itself. If that is too deep, its blanks are filled in some legal way. */
function toPattern(
  position: Position,
  pattern: Position,
  aim: Aim,
  request: SolveRequest,
): Promise<Solution> {
  position.validate();
  const byFilling = async (): Promise<Solution> => {
    const filled = fillBlanks(position, pattern);
    if (!filled) {
      const message = 'No moves lead to a position that shows the target.';
      throw new CubeError('unsupported', message, { reason: 'unreachable' });
    }
    const isReached = (end: Position): boolean => isAt(end, undefined, pattern);
    const isSmall = hasDistinctPieces(modelOf(position));
    return mapAnswers(
      request,
      (solution) =>
        isSmall
          ? cutShort(position, solution, isReached)
          : { ...solution, optimal: solution.length === 0 },
      (each) => toTarget(position, filled, { strategy: aim.strategy }, each),
    );
  };
  return hasDistinctPieces(modelOf(position))
    ? searchOr(position, { ...aim, pattern }, request, byFilling)
    : byFilling();
}

/** Reads the goal and the moves here, so that a fault in them is reported with its offset. */
function checkAim(model: Model, { goal, moveSet }: Aim): void {
  const isForAll = goal === undefined || isWhole(model, readGoal(model, goal).classes);
  if (hasDistinctPieces(model)) {
    if (moveSet !== undefined) readMoveSet(model, moveSet);
  } else if (!isForAll || moveSet !== undefined) {
    throw new CubeError(
      'unsupported',
      `A ${model.name} can be solved to a target, but not to a goal or with a moveSet.`,
    );
  }
}

export async function solveTo(
  position: Position,
  given: unknown,
  aim: Aim,
  request: SolveRequest,
): Promise<Solution> {
  const model = modelOf(position);
  checkAim(model, aim);
  if (given == null) {
    position.validate();
    return hasDistinctPieces(model)
      ? solveToGoal(position, aim, request)
      : solveWhole(position, aim.strategy, request);
  }
  const target = readTargetWith(await loadKit(model.id), model, given);
  const isPattern = hasBlanks(target);
  if (!isPattern && aim.goal !== undefined) return toTarget(position, target, aim, request);
  const shown = withinGoal(target, aim.goal);
  return mapAnswers(
    request,
    (solution) => facing(position, shown, solution),
    (each) => (isPattern ? toPattern : toTarget)(position, shown, aim, each),
  );
}
