import type { TaskContext } from '../../core/task.js';
import { freeingTurn } from '../../puzzles/square1/jam.js';
import { turned } from '../../puzzles/square1/layout.js';
import { joinTurns, turnOf, type Square1Turn } from '../../puzzles/square1/move.js';
import type { Square1State } from '../../puzzles/square1/state-text.js';
import { UNREACHED } from '../../search/distance-table.js';
import { loadEndgame, type Endgame } from './endgame.js';
import { HALVES, halvesOf, ringOf, turnHalf } from './halves.js';
import { SHAPE_SHIFT, shapeGraph, shapeOf, TOP_SHIFT, TURN_MASK } from './shapes.js';

/** Solves a position, but for the last turn and for which layer is on top. */
export interface Route {
  /** The turn before each slash. */
  readonly turns: readonly Square1Turn[];
  /** After this many slashes it stays a cube. */
  readonly shapeSlashes: number;
}

/** Room for the deepest phase 1 that any position needs, and then the endgame. */
const MOST_SLASHES = 20;
/** A subtree this deep takes a few milliseconds at most, so it is searched without a pause. */
const UNBROKEN_DEPTH = 4;
const BOTH_TURNS = 2 ** SHAPE_SHIFT - 1;

/**
 * Tries every way to a cube, shortest first, and looks each cube up in the endgame. A solution is
 * itself a way to a cube, so a depth that has been exhausted hides no solution.
 */
export class Search {
  readonly #graph = shapeGraph();
  readonly #endgame: Endgame;
  /** What frees the first slash, where the position blocks it. */
  readonly #opening: Square1Turn;
  readonly #flip: number;
  /** The position after each slash: four halves, and the step that led there. */
  readonly #halves = new Int32Array(HALVES * (MOST_SLASHES + 1));
  readonly #path = new Int32Array(MOST_SLASHES + 1);
  #best: Route | undefined;
  #bestLength = UNREACHED;
  /** Every way of fewer slashes has been tried. */
  #depth = 0;

  private constructor({ slots, isFlipped }: Square1State, endgame: Endgame) {
    this.#endgame = endgame;
    this.#opening = freeingTurn(slots);
    this.#flip = Number(isFlipped);
    const start = turned(slots, this.#opening.top, this.#opening.bottom);
    this.#halves.set(halvesOf(start));
    this.#path[0] = shapeOf(start) << SHAPE_SHIFT;
  }

  static async from(state: Square1State, control: TaskContext): Promise<Search> {
    await control.checkpoint();
    return new Search(state, await loadEndgame(control));
  }

  /** No solution is shorter. Each slash flips the equator, which so tells odd lengths from even. */
  get lowerBound(): number {
    return Math.min(this.#depth + ((this.#depth + this.#flip) & 1), this.#bestLength);
  }

  get isOptimal(): boolean {
    return this.lowerBound === this.#bestLength;
  }

  /** Searches until its best route is optimal or good enough. Shallow depths are always tried. */
  async until(control: TaskContext, isEnough: (best: Route) => boolean): Promise<Route> {
    const pauses = this.#deepen();
    for (;;) {
      const { done } = pauses.next();
      if (this.#best && (done || isEnough(this.#best))) return this.#best;
      await control.checkpoint();
    }
  }

  *#deepen(): Generator<void> {
    for (; !this.isOptimal; this.#depth++) {
      if (this.#shapeDistance(0) > this.#depth) continue;
      if (this.#depth <= UNBROKEN_DEPTH) this.#search(0, this.#depth);
      else yield* this.#searchWithPauses(0, this.#depth);
    }
  }

  *#searchWithPauses(level: number, left: number): Generator<void> {
    if (left <= UNBROKEN_DEPTH) {
      this.#search(level, left);
      yield;
      return;
    }
    for (const step of this.#stepsFrom(level)) {
      if (this.isOptimal) return;
      if (!this.#isPromising(level, step, left)) continue;
      this.#take(level, step);
      yield* this.#searchWithPauses(level + 1, left - 1);
    }
  }

  #search(level: number, left: number): void {
    if (left === 0) {
      if (level + this.#endgameDistance(level) < this.#bestLength) this.#record(level);
      return;
    }
    const { firstStep, steps } = this.#graph;
    const shape = this.#path[level] >> SHAPE_SHIFT;
    for (let at = firstStep[shape], end = firstStep[shape + 1]; at < end; at++) {
      if (!this.#isPromising(level, steps[at], left)) continue;
      this.#take(level, steps[at]);
      this.#search(level + 1, left - 1);
    }
  }

  #stepsFrom(level: number): Int32Array {
    const { firstStep, steps } = this.#graph;
    const shape = this.#path[level] >> SHAPE_SHIFT;
    return steps.subarray(firstStep[shape], firstStep[shape + 1]);
  }

  /** A slash with no turn before it would undo the last one. */
  #isPromising(level: number, step: number, left: number): boolean {
    const isInReach = this.#graph.distances[step >> SHAPE_SHIFT] < left;
    return isInReach && (level === 0 || (step & BOTH_TURNS) !== 0);
  }

  /** The slash exchanges the top's second half with the bottom's first. */
  #take(level: number, step: number): void {
    const halves = this.#halves;
    const from = HALVES * level;
    const to = from + HALVES;
    const top = (step >> TOP_SHIFT) & TURN_MASK;
    const bottom = step & TURN_MASK;
    halves[to] = turnHalf(halves[from], halves[from + 1], top);
    halves[to + 1] = turnHalf(halves[from + 2], halves[from + 3], bottom);
    halves[to + 2] = turnHalf(halves[from + 1], halves[from], top);
    halves[to + 3] = turnHalf(halves[from + 3], halves[from + 2], bottom);
    this.#path[level + 1] = step;
  }

  #shapeDistance(level: number): number {
    return this.#graph.distances[this.#path[level] >> SHAPE_SHIFT];
  }

  #endgameDistance(level: number): number {
    const halves = this.#halves;
    const at = HALVES * level;
    const top = ringOf(halves[at], halves[at + 1]);
    const bottom = ringOf(halves[at + 2], halves[at + 3]);
    return this.#endgame.distance(top, bottom, (this.#flip + level) & 1);
  }

  /** Follows the endgame down from the cube at `start`, and keeps the whole route. */
  #record(start: number): void {
    const length = start + this.#endgameDistance(start);
    for (let level = start; level < length; level++) {
      for (const step of this.#stepsFrom(level)) {
        this.#take(level, step);
        const isCube = this.#shapeDistance(level + 1) === 0;
        if (isCube && level + 1 + this.#endgameDistance(level + 1) === length) break;
      }
    }
    const turns = Array.from(this.#path.subarray(1, length + 1), (step, index) => {
      const turn = turnOf((step >> TOP_SHIFT) & TURN_MASK, step & TURN_MASK);
      return index === 0 ? joinTurns(this.#opening, turn) : turn;
    });
    let shapeSlashes = start;
    while (shapeSlashes > 0 && this.#shapeDistance(shapeSlashes - 1) === 0) shapeSlashes--;
    this.#bestLength = length;
    this.#best = { turns, shapeSlashes };
  }
}
