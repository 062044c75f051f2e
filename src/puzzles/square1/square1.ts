import { unsolvable } from '../../core/errors.js';
import type { MatchOptions } from '../../core/goal.js';
import { MODEL, type Model, type Position } from '../../core/puzzle.js';
import type { NotationOptions } from '../../core/syntax.js';
import { applyText } from '../../notation/algorithm.js';
import { range } from '../../util/numbers.js';
import { matchesGoal } from '../shared/goal.js';
import { PIECE_NAMES, PIECES, SOLVED_SLOTS, type Slots } from './layout.js';
import type { Square1Move } from './move.js';
import { playMoves } from './play.js';
import { square1Shape } from './shape.js';
import { readState, writeState, type Square1State } from './state-text.js';
import { stickersOf } from './stickers.js';
import { square1Syntax } from './syntax.js';

/** An immutable Square-1, held with the short side of its equator at the front left. */
export class Square1 implements Position, Square1State {
  readonly slots: Slots;
  readonly isFlipped: boolean;
  readonly identities: readonly number[];

  constructor({ slots, isFlipped, identities }: Square1State) {
    this.slots = Object.freeze(slots);
    this.isFlipped = isFlipped;
    this.identities = Object.freeze(identities);
    Object.freeze(this);
  }

  get [MODEL](): Model {
    return square1Model;
  }

  get isSolved(): boolean {
    const isHome = (piece: number, slot: number): boolean =>
      this.identities[piece] === SOLVED_SLOTS[slot];
    return !this.isFlipped && this.slots.every(isHome);
  }

  matches(goal: string, options?: MatchOptions): boolean {
    return matchesGoal(this, goal, options);
  }

  apply(moves: string, options?: NotationOptions): Square1 {
    return applyText(square1Model, this, moves, options);
  }

  /** Every arrangement of the sixteen pieces can be solved, so only a wrong set cannot. */
  validate(): void {
    const { identities } = this;
    const missing = range(PIECES).filter((piece) => identities[piece] !== piece);
    if (missing.length === 0) return;
    const doubled = [...new Set(missing.map((piece) => identities[piece]))];
    const names = (pieces: number[]): string => pieces.map((at) => PIECE_NAMES[at]).join(', ');
    throw unsolvable(
      'pieces',
      `This Square-1 has more than one of ${names(doubled)}, and lacks ${names(missing)}.`,
      range(PIECES).flatMap((piece) =>
        doubled.includes(identities[piece]) ? stickersOf(piece) : [],
      ),
    );
  }

  /** The piece in each slot of the top and of the bottom, and `-` or `/` for the equator. */
  toString(): string {
    return writeState(this);
  }

  toJSON(): string {
    return this.toString();
  }
}

export function readSquare1(text: string): Square1 {
  return new Square1(readState(text));
}

export const square1Model: Model<Square1, Square1Move> = {
  id: 'square1',
  name: 'Square-1',
  syntax: square1Syntax,
  shape: square1Shape(),
  solved: () => new Square1({ slots: SOLVED_SLOTS, isFlipped: false, identities: range(PIECES) }),
  play: (position, moves) => new Square1(playMoves(position, moves)),
};
