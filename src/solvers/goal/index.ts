/** Shortest answers to a goal or a pattern, with any moves. */

import { CubeError } from '../../core/errors.js';
import type { Job } from '../../core/job.js';
import { modelOf, type Model, type Position } from '../../core/puzzle.js';
import { joinMoves, solutionOf, type Solution } from '../../core/solution.js';
import { isWhole } from '../../puzzles/shared/goal-extent.js';
import { readGoal } from '../../puzzles/shared/goal.js';
import { searchGoal, type Answer, type Outcome } from '../../search/goal/index.js';
import type { GoalInput } from '../../workers/tasks.js';
import { captionOf } from '../shared/stage.js';
import { StickerPuzzle } from '../shared/sticker-puzzle.js';
import { messages } from './messages.js';
import { GoalProblems, patternProblems, physicalKey, type Problem } from './problems.js';
import { GOAL_PUZZLES } from './puzzles.js';

const DEFAULT_TIME_MS = 5000;
/** Work, in nodes, that is allowed however slow the machine: by default, and with any `timeMs`. */
const [USUAL_WORK, LEAST_WORK] = [20e6, 2e6];
/** For judging whether a table or a pass fits in the time. */
const NODES_PER_MS = 8000;

interface Known {
  readonly puzzle: StickerPuzzle;
  readonly goals: Map<string, GoalProblems>;
}

const knownByModel = new Map<Model, Known>();

function problemsOf(
  { puzzle, goals }: Known,
  position: Position,
  { goal = '*', hold }: GoalInput,
  pattern: Position | undefined,
): Iterable<Problem> {
  if (pattern) return patternProblems(puzzle, position, pattern, hold);
  const problems = goals.get(goal) ?? new GoalProblems(puzzle, goal);
  goals.set(goal, problems);
  return problems.for(position, hold);
}

function budgetOf(timeMs: number | undefined): (done: number, more: number) => boolean {
  const deadline = performance.now() + (timeMs ?? DEFAULT_TIME_MS);
  const work = timeMs === undefined ? USUAL_WORK : LEAST_WORK;
  return (done, more) => done + more <= work || performance.now() + more / NODES_PER_MS <= deadline;
}

function failure(
  { end, length }: Outcome,
  { moveSet, maxLength = Infinity }: GoalInput,
): CubeError {
  if (end === 'exhausted') {
    const moves = moveSet === undefined ? 'No moves' : `No turns of ${moveSet}`;
    const message = `${moves} lead from this position to the goal.`;
    return new CubeError('unsupported', message, { reason: 'unreachable' });
  }
  if (length > maxLength) {
    const message = `maxLength is ${maxLength}, but the goal takes more moves.`;
    return new CubeError('unsupported', message, { reason: 'max-length' });
  }
  return new CubeError(
    'too-large',
    `The goal is too deep to search for: it takes at least ${length} moves. Ask for fewer pieces, or allow more timeMs.`,
  );
}

/** The shortest answer, with the next shortest as its alternatives. */
export async function solveToGoal(input: GoalInput, job: Job): Promise<Solution> {
  const { faceTurns, metric, loadReader } = GOAL_PUZZLES[input.puzzle];
  const { moveSet, count, maxLength } = input;
  const read = await loadReader();
  const position = read(input.state);
  const model = modelOf(position);
  const known = knownByModel.get(model) ?? {
    puzzle: new StickerPuzzle(model, faceTurns),
    goals: new Map<string, GoalProblems>(),
  };
  knownByModel.set(model, known);
  const pattern = input.pattern === undefined ? undefined : read(input.pattern);
  // A whole 2x2 may end any way up, so turning opposite faces would only give each answer again.
  const isWhole2x2 =
    model.size === 2 && !pattern && isWhole(model, readGoal(model, input.goal ?? '*').classes);
  const { turnSet, names } = known.puzzle.turnsOf(moveSet ?? (isWhole2x2 ? 'U R F' : faceTurns));
  const canAfford = budgetOf(input.timeMs);

  const found = new Map<string, Solution>();
  let shortest: number | undefined;
  let outcome: Outcome = { end: 'exhausted', length: 0 };
  for (const { requirements, starts } of problemsOf(known, position, input, pattern)) {
    const take = ({ start, turns }: Answer): boolean => {
      const { holding } = starts[start];
      const permutations = turns.map((turn) => turnSet.turns[turn]);
      const key = count > 1 ? physicalKey(holding, permutations) : '';
      if (found.has(key)) return true;
      const moves = joinMoves([holding.text, ...turns.map((turn) => names[turn])]);
      const solution = solutionOf({
        length: turns.length,
        metric: moveSet === undefined ? metric : 'move',
        optimal: turns.length === (shortest ??= turns.length),
        strategy: 'goal',
        stages: moves === '' ? [] : [{ ...captionOf(messages, 'goal.stage'), moves }],
      });
      if (found.size === 0 && count > 1) job.report({ phase: 'search', best: solution });
      return found.set(key, solution).size < count;
    };
    const problem = { turnSet, requirements, starts: starts.map((each) => each.permutation) };
    outcome = await searchGoal(problem, { maxLength, take, canAfford }, job);
    if (found.size > 0 || outcome.end === 'limit') break;
  }
  if (found.size === 0) throw failure(outcome, input);
  const [best, ...alternatives] = found.values();
  return { ...best, alternatives };
}
