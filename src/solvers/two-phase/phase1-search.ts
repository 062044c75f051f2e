import type { Cubies } from '../../puzzles/cube/cubies.js';
import { firstTurnIn, NEXT_TURNS, NO_TURN } from '../shared/face-turns.js';
import { isSame, stateStack, type State } from './coordinates.js';
import { readPhase1State, type Phase1Coordinates } from './phase1-coordinates.js';
import { PHASE_2_TURNS } from './phase2-coordinates.js';
import type { PruningFilter } from './pruning-filter.js';

export const MAX_PHASE_1_LENGTH = 20;
/** No fewer turns can leave the goal and come back to it. */
export const SHORTEST_RETURN_TO_GOAL = 5;

/**
 * Lists the phase 1 solutions of one length. It is a depth-first search that keeps its own stack,
 * so that it can stop at each one.
 */
export class Phase1Search {
  /** The solution last found, in its first `length` entries. */
  readonly turns = new Uint8Array(MAX_PHASE_1_LENGTH);
  length = 0;

  readonly #filter: PruningFilter<Phase1Coordinates>;
  /** At each depth: the state, and the set of turns still to try from it. */
  readonly #states: State[];
  readonly #untried = new Array<number>(MAX_PHASE_1_LENGTH).fill(0);
  #depth = -1;

  constructor(filter: PruningFilter<Phase1Coordinates>) {
    this.#filter = filter;
    this.#states = stateStack(filter.coordinates, MAX_PHASE_1_LENGTH);
  }

  /** Finds the first solution, if there is one. */
  first(cubies: Cubies, length: number): boolean {
    const [start] = this.#states;
    readPhase1State(cubies, start);
    this.length = length;
    this.#depth = -1;
    if (length === 0) return this.#isGoal(0);
    if (!this.#filter.mayBeWithin(start, length)) return false;
    this.#depth = 0;
    this.#untried[0] = this.#promisingTurns(0, NO_TURN);
    return this.next();
  }

  /** Finds another solution, if there is one. */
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
      this.#filter.coordinates.play(this.#states[depth], turn, this.#states[depth + 1]);
      if (depth + 1 < this.length) {
        depth++;
        untried[depth] = this.#promisingTurns(depth, turn);
      } else if (this.#isGoal(depth + 1)) break;
    }
    this.#depth = depth;
    return depth >= 0;
  }

  #isGoal(depth: number): boolean {
    return isSame(this.#states[depth], this.#filter.coordinates.goal);
  }

  #promisingTurns(depth: number, previous: number): number {
    const remaining = this.length - depth;
    if (remaining < SHORTEST_RETURN_TO_GOAL && this.#isGoal(depth)) return 0;
    // A solution that ends in a phase 2 turn has been found already, one turn shorter.
    const turns = remaining === 1 ? NEXT_TURNS[previous] & ~PHASE_2_TURNS : NEXT_TURNS[previous];
    return this.#filter.pruneTurns(this.#states[depth], turns, remaining - 1);
  }
}
