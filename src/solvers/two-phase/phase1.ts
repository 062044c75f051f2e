import type { Cubies } from '../../puzzles/cube/cubies.js';
import { flipOf, sliceOf, SOLVED_SLICE, twistOf, type Phase1Space } from './phase1-space.js';
import type { ReachFilter } from './reach-filter.js';
import type { Phase } from './tables.js';
import { firstTurnIn, FOLLOWERS, NO_TURN, PHASE_2_TURNS, TURN_COUNT } from './turns.js';

const MOST_TURNS = 32;
/** No fewer turns can leave the goal and come back to it. */
const SHORTEST_DETOUR = 5;

/**
 * Lists the ways to finish phase 1 in exactly so many turns. It is a depth-first search that keeps
 * its own stack, so that it can stop at each one.
 */
export class Phase1 {
  /** The way last found, in its first `length` entries. */
  readonly turns = new Uint8Array(MOST_TURNS);
  length = 0;

  readonly #space: Phase1Space;
  readonly #filter: ReachFilter;
  /** At each depth: the state, and the set of turns still to try from it. */
  readonly #twists = new Uint16Array(MOST_TURNS);
  readonly #flips = new Uint16Array(MOST_TURNS);
  readonly #slices = new Uint16Array(MOST_TURNS);
  readonly #untried: number[] = new Array<number>(MOST_TURNS).fill(0);
  #depth = -1;

  constructor({ space, filter }: Phase<Phase1Space>) {
    this.#space = space;
    this.#filter = filter;
  }

  /** Finds the first way, if there is one. */
  first(cubies: Cubies, length: number): boolean {
    this.length = length;
    this.#twists[0] = twistOf(cubies);
    this.#flips[0] = flipOf(cubies);
    this.#slices[0] = sliceOf(cubies);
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
      this.#play(depth, turn);
      if (depth + 1 < this.length) {
        depth++;
        untried[depth] = this.#promisingTurns(depth, turn);
      } else if (this.#isGoal(depth + 1)) break;
    }
    this.#depth = depth;
    return depth >= 0;
  }

  #play(depth: number, turn: number): void {
    const space = this.#space;
    this.turns[depth] = turn;
    this.#twists[depth + 1] = space.twistTurns[this.#twists[depth] * TURN_COUNT + turn];
    this.#flips[depth + 1] = space.flipTurns[this.#flips[depth] * TURN_COUNT + turn];
    this.#slices[depth + 1] = space.sliceTurns[this.#slices[depth] * TURN_COUNT + turn];
  }

  #isGoal(depth: number): boolean {
    return (this.#twists[depth] | this.#flips[depth]) === 0 && this.#slices[depth] === SOLVED_SLICE;
  }

  /** The turns after which the filter still sees a way to finish in time. */
  #promisingTurns(depth: number, previous: number): number {
    const space = this.#space;
    const filter = this.#filter;
    const left = this.length - depth - 1;
    if (left + 1 < SHORTEST_DETOUR && this.#isGoal(depth)) return 0;
    // A way that ends in a phase 2 turn is a shorter way and the start of its phase 2.
    const candidates = left === 0 ? FOLLOWERS[previous] & ~PHASE_2_TURNS : FOLLOWERS[previous];
    if (left > filter.reach) return candidates;

    const { twistTurns, flipTurns, sliceTurns } = space;
    const twist = this.#twists[depth] * TURN_COUNT;
    const flip = this.#flips[depth] * TURN_COUNT;
    const slice = this.#slices[depth] * TURN_COUNT;
    let promising = 0;
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      const key = space.key(
        twistTurns[twist + turn],
        flipTurns[flip + turn],
        sliceTurns[slice + turn],
      );
      promising |= Number(filter.admits(key, left)) << turn;
    }
    return promising;
  }
}
