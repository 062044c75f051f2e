import { firstTurnIn, FOLLOWERS, NO_TURN } from '../shared/face-turns.js';
import type { Phase1 } from './phase1.js';
import { PHASE_2_TURNS, type Phase2Space } from './phase2-space.js';
import type { ReachFilter } from './reach-filter.js';
import { isSame, stateStack, type State } from './space.js';

/** Past this, trying another phase 1 is cheaper than searching deeper. */
export const LONGEST_PHASE_2 = 12;

/** Finishes a cube with U, D, R2, F2, L2 and B2, by depth-first search. */
export class Phase2 {
  readonly #filter: ReachFilter<Phase2Space>;
  readonly #states: State[];

  constructor(filter: ReachFilter<Phase2Space>) {
    this.#filter = filter;
    this.#states = stateStack(filter.space, LONGEST_PHASE_2);
  }

  /** A shortest finish for `start` after phase 1's turns, if `most` turns will do. */
  finish(start: State, phase1: Phase1, most: number): number[] | undefined {
    const { space } = this.#filter;
    const state = this.#states[0];
    for (let part = 0; part < state.length; part++) state[part] = start[part];
    let last = NO_TURN;
    for (let at = 0; at < phase1.length; at++) {
      last = phase1.turns[at];
      space.play(state, last, state);
    }
    // Nearly every attempt fails, so start from the longest: failing there settles it.
    let shortest: number[] | undefined;
    for (let left = Math.min(most, LONGEST_PHASE_2); left >= 0; left = shortest.length - 1) {
      const turns = this.#filter.admits(space.keyOf(state), left) && this.#search(0, last, left);
      if (!turns) break;
      shortest = turns;
    }
    return shortest;
  }

  #search(depth: number, previous: number, left: number): number[] | undefined {
    const { space } = this.#filter;
    const state = this.#states[depth];
    if (isSame(state, space.goal)) return [];
    if (left === 0) return undefined;
    const promising = this.#filter.sift(state, FOLLOWERS[previous] & PHASE_2_TURNS, left - 1);
    for (let rest = promising; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      space.play(state, turn, this.#states[depth + 1]);
      const turns = this.#search(depth + 1, turn, left - 1);
      if (turns) return [turn, ...turns];
    }
    return undefined;
  }
}
