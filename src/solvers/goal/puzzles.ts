/** The puzzles that the goal solver knows. Each is set up when it is first asked for. */

import type { Position } from '../../core/puzzle.js';
import type { Metric } from '../../core/solution.js';
import { readPlainCube } from '../../puzzles/cube/plain.js';

interface GoalPuzzle {
  /** The moves to use where none are asked for, and what one of them counts as. */
  readonly faceTurns: string;
  readonly metric: Metric;
  readonly loadReader: () => Promise<(state: string) => Position>;
}

export const GOAL_PUZZLES: Readonly<Record<string, GoalPuzzle>> = {
  cube: {
    faceTurns: 'U R F D L B',
    metric: 'face',
    loadReader: () => Promise.resolve(readPlainCube),
  },
  pyraminx: {
    faceTurns: 'U L R B u l r b',
    metric: 'turn',
    loadReader: async () => (await import('../../puzzles/pyraminx/index.js')).pyraminx.read,
  },
  skewb: {
    faceTurns: 'U R L B',
    metric: 'turn',
    loadReader: async () => (await import('../../puzzles/skewb/index.js')).skewb.read,
  },
  megaminx: {
    faceTurns: 'U R F L BR BL FR FL DR DL B D',
    metric: 'face',
    loadReader: async () => (await import('../../puzzles/megaminx/index.js')).megaminx.read,
  },
};
