import { unsolvable } from '../../core/errors.js';
import type { MatchOptions } from '../../core/goal.js';
import { MODEL, type Model, type Position } from '../../core/puzzle.js';
import type { NotationOptions } from '../../core/syntax.js';
import { applyText } from '../../notation/algorithm.js';
import { range } from '../../util/numbers.js';
import { matchesGoal } from '../shared/goal.js';
import { dialTouchedBy, HOURS, PINS, type ClockState } from './layout.js';
import { PIN_NAMES, type ClockMove } from './move.js';
import { isAtTwelve, playMoves, rotationsTo, SOLVED } from './play.js';
import { clockShape } from './shape.js';
import { readState, writeState } from './state-text.js';
import { clockSyntax } from './syntax.js';

function cornerDials(pin: number): number[] {
  return [dialTouchedBy(1 << pin, false), dialTouchedBy(1 << pin, true)];
}

/** An immutable Clock. */
export class Clock implements Position, ClockState {
  readonly hours: readonly number[];
  readonly raised: number;
  readonly isFlipped: boolean;
  readonly quarters: number;

  constructor({ hours, raised, isFlipped, quarters }: ClockState) {
    this.hours = Object.freeze(hours);
    this.raised = raised;
    this.isFlipped = isFlipped;
    this.quarters = quarters;
    Object.freeze(this);
  }

  get [MODEL](): Model {
    return clockModel;
  }

  /** Every hand is at twelve, wherever the pins are and however it is held. */
  get isSolved(): boolean {
    return isAtTwelve(this);
  }

  matches(goal: string, options?: MatchOptions): boolean {
    return matchesGoal(this, goal, options);
  }

  apply(moves: string, options?: NotationOptions): Clock {
    return applyText(clockModel, this, moves, options);
  }

  /** A corner's two dials share one wheel, so they must agree. Any other state can be solved. */
  validate(): void {
    const mismatched = range(PINS).filter((pin) => {
      const [front, back] = cornerDials(pin);
      return (this.hours[front] + this.hours[back]) % HOURS !== 0;
    });
    if (mismatched.length === 0) return;
    const corners = mismatched.map((pin) => PIN_NAMES[pin]).join(', ');
    throw unsolvable(
      'twist',
      `The front and back dials of a corner must add up to twelve, and at ${corners} they do not.`,
      mismatched.flatMap(cornerDials).sort((a, b) => a - b),
    );
  }

  /** The hours on the front and on the back, the pins, and any rotations. */
  toString(): string {
    return writeState(this);
  }

  toJSON(): string {
    return this.toString();
  }
}

export function readClock(text: string): Clock {
  return new Clock(readState(text));
}

export const clockModel: Model<Clock, ClockMove> = {
  id: 'clock',
  name: 'Clock',
  syntax: clockSyntax,
  shape: clockShape(),
  solved: () => new Clock(SOLVED),
  play: (position, moves) => new Clock(playMoves(position, moves)),
  uprightRotation: (moves) => rotationsTo(playMoves(SOLVED, moves)),
};
