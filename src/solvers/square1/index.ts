/** The Square-1 solver's entry: when to stop the two-phase search, and its stages. */

import type { Solver } from '../../core/job.js';
import { solutionOf, type Solution } from '../../core/solution.js';
import { writeMoves } from '../../puzzles/square1/move.js';
import type { Square1 } from '../../puzzles/square1/square1.js';
import { captionOf } from '../shared/stage.js';
import { messages } from './messages.js';
import { movesOf } from './moves.js';
import { Square1Search, type SlashPath } from './search.js';

const DEFAULT_TIME_MS = 200;

function solutionFrom(position: Square1, path: SlashPath, optimal: boolean): Solution {
  const moves = movesOf(position, path);
  const stages = [
    {
      ...captionOf(messages, 'square1.shape'),
      moves: writeMoves(moves.slice(0, 2 * path.shapeSlashes)),
    },
    {
      ...captionOf(messages, 'square1.permutation'),
      moves: writeMoves(moves.slice(2 * path.shapeSlashes)),
    },
  ];
  return solutionOf({
    strategy: 'two-phase',
    metric: 'slash',
    length: moves.filter((move) => move.kind === 'slash').length,
    optimal,
    stages: stages.filter((stage) => stage.moves !== ''),
  });
}

export const solveSquare1: Solver<Square1> = async (position, limits, job) => {
  const { timeMs = DEFAULT_TIME_MS, maxLength = Infinity } = limits;
  const search = await Square1Search.from(position, job);
  const deadline = performance.now() + timeMs;
  let reported: SlashPath | undefined;
  const best = await search.until(job, (path) => {
    if (path !== reported) {
      reported = path;
      job.report({ phase: 'search', best: solutionFrom(position, path, false) });
    }
    const isShortEnough = path.turns.length <= maxLength || search.lowerBound > maxLength;
    return isShortEnough && performance.now() >= deadline;
  });
  return solutionFrom(position, best, search.isOptimal);
};
