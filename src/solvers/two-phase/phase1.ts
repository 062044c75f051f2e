import type { Cubies } from '../../puzzles/cube/cubies.js';
import { firstTurnIn, FOLLOWERS, NO_TURN } from '../shared/face-turns.js';
import { readPhase1State, type Phase1Space } from './phase1-space.js';
import { PHASE_2_TURNS } from './phase2-space.js';
import type { ReachFilter } from './reach-filter.js';
import { isSame, stateStack, type State } from './space.js';

export const LONGEST_PHASE_1 = 20;
/** No fewer turns can leave the goal and come back to it. */
export const SHORTEST_DETOUR = 5;

/**
 * Lists the ways to finish phase 1 in exactly so many turns. It is a depth-first search that keeps
 * its own stack, so that it can stop at each one.
 */
export class Phase1 {
  /** The way last found, in its first `length` entries. */
  readonly turns = new Uint8Array(LONGEST_PHASE_1);
  length = 0;

  readonly #filter: ReachFilter<Phase1Space>;
  /** At each depth: the state, and the set of turns still to try from it. */
  readonly #states: State[];
  readonly #untried = new Array<number>(LONGEST_PHASE_1).fill(0);
  #depth = -1;

  constructor(filter: ReachFilter<Phase1Space>) {
    this.#filter = filter;
    this.#states = stateStack(filter.space, LONGEST_PHASE_1);
  }

  /** Finds the first way, if there is one. */
  first(cubies: Cubies, length: number): boolean {
    readPhase1State(cubies, this.#states[0]);
    this.length = length;
    this.#depth = length === 0 ? -1 : 0;
    if (length === 0) return this.#isGoal(0);
    this.#untried[0] = this.#promisingTurns(0, NO_TURN);
    return this.next();
  }

  /** Finds another way, if there is one. */
  next(): boolean {
    const untried = this.#untried;
    let depth = this.#depth;
    while (depth >= 0) {
      if (untried[depth] === 0) {
        depth--;
        continue;
      }
      const turn = firstTurnIn(untried[depth]);
      untried[depth] ^= 1 << turn;
      this.turns[depth] = turn;
      this.#filter.space.play(this.#states[depth], turn, this.#states[depth + 1]);
      if (depth + 1 < this.length) {
        depth++;
        untried[depth] = this.#promisingTurns(depth, turn);
      } else if (this.#isGoal(depth + 1)) break;
    }
    this.#depth = depth;
    return depth >= 0;
  }

  #isGoal(depth: number): boolean {
    return isSame(this.#states[depth], this.#filter.space.goal);
  }

  #promisingTurns(depth: number, previous: number): number {
    const left = this.length - depth;
    if (left < SHORTEST_DETOUR && this.#isGoal(depth)) return 0;
    // A way that ends in a phase 2 turn is a shorter way and the start of its phase 2.
    const turns = left === 1 ? FOLLOWERS[previous] & ~PHASE_2_TURNS : FOLLOWERS[previous];
    return this.#filter.sift(this.#states[depth], turns, left - 1);
  }
}
