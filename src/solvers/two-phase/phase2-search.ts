import { firstTurnIn, NEXT_TURNS, NO_TURN } from '../shared/face-turns.js';
import { isSame, stateStack, type State } from './coordinates.js';
import type { CornerDistances } from './corner-distances.js';
import type { Phase1Search } from './phase1-search.js';
import { PHASE_2_TURNS, type Phase2Coordinates } from './phase2-coordinates.js';
import type { PruningFilter } from './pruning-filter.js';

/** Past this, trying another phase 1 is cheaper than searching deeper. */
export const MAX_PHASE_2_LENGTH = 12;

/** Finishes a cube with U, D, R2, F2, L2 and B2, by depth-first search. */
export class Phase2Search {
  readonly #filter: PruningFilter<Phase2Coordinates>;
  readonly #corners: CornerDistances;
  readonly #states: State[];

  constructor(filter: PruningFilter<Phase2Coordinates>, corners: CornerDistances) {
    this.#corners = corners;
    this.#filter = filter;
    this.#states = stateStack(filter.coordinates, MAX_PHASE_2_LENGTH);
  }

  /** A shortest phase 2 for `start` after phase 1's turns, if `maxLength` turns will do. */
  finish(start: State, phase1: Phase1Search, maxLength: number): number[] | undefined {
    const { coordinates } = this.#filter;
    const state = this.#states[0];
    for (let part = 0; part < state.length; part++) state[part] = start[part];
    let last = NO_TURN;
    for (let at = 0; at < phase1.length; at++) {
      last = phase1.turns[at];
      coordinates.play(state, last, state);
    }
    // Nearly every probe fails, so try the greatest length first: that rules out the rest.
    let shortest: number[] | undefined;
    let limit = Math.min(maxLength, MAX_PHASE_2_LENGTH);
    while (limit >= 0) {
      const turns = this.#filter.mayBeWithin(state, limit) && this.#search(0, last, limit);
      if (!turns) break;
      shortest = turns;
      limit = turns.length - 1;
    }
    return shortest;
  }

  #search(depth: number, previous: number, remaining: number): number[] | undefined {
    const { coordinates } = this.#filter;
    const state = this.#states[depth];
    if (isSame(state, coordinates.goal)) return [];
    if (remaining === 0) return undefined;
    const allowed = this.#corners.pruneTurns(
      state,
      NEXT_TURNS[previous] & PHASE_2_TURNS,
      remaining - 1,
    );
    const promising = this.#filter.pruneTurns(state, allowed, remaining - 1);
    for (let rest = promising; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      coordinates.play(state, turn, this.#states[depth + 1]);
      const turns = this.#search(depth + 1, turn, remaining - 1);
      if (turns) return [turn, ...turns];
    }
    return undefined;
  }
}
