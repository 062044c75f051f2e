import type { StateScrambler } from '../../core/job.js';
import { HOURS } from '../../puzzles/clock/layout.js';
import { FLIP, turnOf, WCA_PINS, writeMoves } from '../../puzzles/clock/move.js';
import { isAtTwelve, playMoves, SOLVED } from '../../puzzles/clock/play.js';
import { solvingTurn } from './one-turn.js';

const { U, R, D, L, ALL } = WCA_PINS;
const FRONT_TURNS = Object.values(WCA_PINS);
const BACK_TURNS = [U, R, D, L, ALL];

/** The WCA's fourteen turns reach each state in exactly one way, so random hours are uniform. */
export const scrambleClock: StateScrambler = (random) => {
  for (;;) {
    const [front, back] = [FRONT_TURNS, BACK_TURNS].map((turns) =>
      turns.map((pins) => turnOf(pins, random(HOURS))),
    );
    const moves = [...front, FLIP, ...back];
    const state = playMoves(SOLVED, moves);
    if (!isAtTwelve(state) && !solvingTurn(state)) return Promise.resolve(writeMoves(moves));
  }
};
