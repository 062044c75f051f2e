/** What becomes of the inputs when a command changes the puzzle, or what it starts from. */

import type { Model } from '../../core/puzzle.js';
import { kitIfLoaded, loadKit, type PuzzleId } from '../../registry/puzzles.js';
import type { Change } from './change.js';
import { entriesOf, wantsRandom, type Inputs, type Origin } from './inputs.js';
import { faceOrderOf } from './timeline-builder.js';

interface PuzzleChoice {
  readonly puzzle: PuzzleId;
  readonly size: unknown;
}

/** States and moves belong to the puzzle that they were written for. A random scramble is redrawn. */
export function planSwitch({ scramble }: Inputs, choice: PuzzleChoice, origin: Origin): Change {
  const isRandom = wantsRandom(scramble) || scramble.drawn !== undefined;
  const values = { ...choice, state: null, alg: null, scramble: isRandom ? 'random' : null };
  return { inputs: entriesOf(values, origin) };
}

/** A person's choice from a menu, for `Commands.replace`. It fails whole if the code cannot load. */
export function choosePuzzle(choice: PuzzleChoice): (present: Inputs) => Promise<Change> {
  return async (present) => {
    const faceOrder = faceOrderOf(present);
    if (!kitIfLoaded(choice.puzzle, undefined, { faceOrder })) await loadKit(choice.puzzle);
    return planSwitch(present, choice, 'control');
  };
}

/** Drops the state, but not the size that it gave the puzzle. */
export function dropState(shown: Model, unstated: Model, origin: Origin): Partial<Inputs> {
  const givesSize = shown !== unstated && shown.id === unstated.id;
  return entriesOf({ state: null, ...(givesSize && { size: shown.size }) }, origin);
}
