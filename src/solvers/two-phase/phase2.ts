import type { Phase1 } from './phase1.js';
import type { Phase2Space } from './phase2-space.js';
import type { ReachFilter } from './reach-filter.js';
import type { Phase } from './tables.js';
import { firstTurnIn, FOLLOWERS, NO_TURN, PHASE_2_TURNS, TURN_COUNT } from './turns.js';

/** Finishes a cube with U, D, R2, F2, L2 and B2, by depth-first search. */
export class Phase2 {
  readonly #space: Phase2Space;
  readonly #filter: ReachFilter;
  readonly #goalKey: number;

  constructor({ space, filter }: Phase<Phase2Space>) {
    this.#space = space;
    this.#filter = filter;
    [this.#goalKey] = space.keysOf(space.goal);
  }

  /** A shortest finish for the cube with these quartets after phase 1, if `most` turns will do. */
  finish(quartets: readonly number[], phase1: Phase1, most: number): number[] | undefined {
    const { cornerTurns, edgeTurns } = this.#space;
    let upCorners = quartets[0];
    let downCorners = quartets[1];
    let up = quartets[2];
    let down = quartets[3];
    let slice = quartets[4];
    let turn = NO_TURN;
    for (let at = 0; at < phase1.length; at++) {
      turn = phase1.turns[at];
      upCorners = cornerTurns[upCorners * TURN_COUNT + turn];
      downCorners = cornerTurns[downCorners * TURN_COUNT + turn];
      up = edgeTurns[up * TURN_COUNT + turn];
      down = edgeTurns[down * TURN_COUNT + turn];
      slice = edgeTurns[slice * TURN_COUNT + turn];
    }
    // Nearly every attempt fails, so start from the longest: failing there settles it.
    let shortest: number[] | undefined;
    for (let left = most; left >= 0; left = shortest.length - 1) {
      const turns = this.#search(upCorners, downCorners, up, down, slice, turn, left);
      if (!turns) break;
      shortest = turns;
    }
    return shortest;
  }

  #search(
    upCorners: number,
    downCorners: number,
    up: number,
    down: number,
    slice: number,
    previous: number,
    left: number,
  ): number[] | undefined {
    const key = this.#space.key(upCorners, downCorners, up, down, slice);
    if (key === this.#goalKey) return [];
    if (left <= this.#filter.reach && !this.#filter.admits(key, left)) return undefined;
    if (left === 0) return undefined;
    const { cornerTurns, edgeTurns } = this.#space;
    for (let rest = FOLLOWERS[previous] & PHASE_2_TURNS; rest !== 0; rest &= rest - 1) {
      const turn = firstTurnIn(rest);
      const turns = this.#search(
        cornerTurns[upCorners * TURN_COUNT + turn],
        cornerTurns[downCorners * TURN_COUNT + turn],
        edgeTurns[up * TURN_COUNT + turn],
        edgeTurns[down * TURN_COUNT + turn],
        edgeTurns[slice * TURN_COUNT + turn],
        turn,
        left - 1,
      );
      if (turns) return [turn, ...turns];
    }
    return undefined;
  }
}
