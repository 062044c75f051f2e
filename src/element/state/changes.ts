/** What a command writes to the inputs. Each of these is pure, and the store commits its result. */

import type { Model } from '../../core/puzzle.js';
import type { Source } from '../../player/player.js';
import type { PuzzleId } from '../../registry/puzzles.js';
import { entriesOf, wantsRandom, type Inputs, type Origin } from './inputs.js';

export interface Change {
  readonly inputs: Partial<Inputs>;
  readonly cursor?: number;
  readonly source?: Source;
  /** True if it adds to the present work, and so discards nothing. */
  readonly isAddition?: boolean;
}

export interface PuzzleChoice {
  readonly puzzle: PuzzleId;
  readonly size: unknown;
}

/** States and moves belong to the puzzle that they were written for. A random scramble is redrawn. */
export function switchPuzzle({ scramble }: Inputs, choice: PuzzleChoice, origin: Origin): Change {
  const isRandom = wantsRandom(scramble) || scramble.drawn !== undefined;
  const values = { ...choice, state: null, alg: null, scramble: isRandom ? 'random' : null };
  return { inputs: entriesOf(values, origin) };
}

/** Drops the state, but not the size that it gave the puzzle. */
export function dropState(shown: Model, unstated: Model, origin: Origin): Partial<Inputs> {
  const givesSize = shown !== unstated && shown.id === unstated.id;
  return entriesOf({ state: null, ...(givesSize && { size: shown.size }) }, origin);
}
