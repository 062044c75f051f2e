import type { ClockState } from '../../puzzles/clock/layout.js';
import { NAMED_TURNS, type DialTurn } from '../../puzzles/clock/move.js';
import { isAtTwelve, playMoves } from '../../puzzles/clock/play.js';

/** The turn that solves a position by itself, with the pins in any of their settings. */
export function solvingTurn(state: ClockState): DialTurn | undefined {
  // One turn leaves every hand that it moves at the same hour, or at its mirror image.
  const hours = Math.max(...state.hours);
  return [...NAMED_TURNS.values()]
    .flatMap((turn) => [1, -1].map((sign) => ({ ...turn, hours: sign * hours })))
    .find((turn) => isAtTwelve(playMoves(state, [turn])));
}
