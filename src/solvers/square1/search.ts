/** The Square-1's two-phase search, by iterative deepening in the slash metric. */

import type { TaskContext } from '../../core/task.js';
import { unblockingTurn } from '../../puzzles/square1/jam.js';
import { turned } from '../../puzzles/square1/layout.js';
import { joinTurns, turnOf, type Square1Turn } from '../../puzzles/square1/move.js';
import type { Square1State } from '../../puzzles/square1/state-text.js';
import { UNREACHED } from '../../search/distance-table.js';
import { HALVES, halvesOf, packLayer, turnHalf } from './packing.js';
import { loadPhase2Table, type Phase2Table } from './phase2-table.js';
import { SHAPE_SHIFT, shapeGraph, shapeOf, TOP_SHIFT, TURN_MASK } from './shapes.js';

/** A solution, except for the last turn and for which layer is on top. */
export interface SlashPath {
  /** The turn before each slash. */
  readonly turns: readonly Square1Turn[];
  /** After this many slashes it stays a cube. */
  readonly shapeSlashes: number;
}

/** Room for the deepest phase 1 that any position needs, and then phase 2. */
const MAX_SLASHES = 20;
/** A subtree this deep takes a few milliseconds at most, so it is searched without a pause. */
const NO_PAUSE_DEPTH = 4;
const BOTH_TURNS = 2 ** SHAPE_SHIFT - 1;

/**
 * Tries every path to cube shape, shortest first, and looks each result up in phase 2's table. A
 * solution is itself a path to cube shape, so an exhausted depth hides no solution.
 */
export class Square1Search {
  readonly #graph = shapeGraph();
  readonly #phase2Table: Phase2Table;
  /** The turn that allows the first slash, where the position blocks it. */
  readonly #opening: Square1Turn;
  readonly #flip: number;
  /** The position after each slash: four halves, and the step that led there. */
  readonly #halves = new Int32Array(HALVES * (MAX_SLASHES + 1));
  readonly #path = new Int32Array(MAX_SLASHES + 1);
  #best: SlashPath | undefined;
  #bestLength = UNREACHED;
  /** Every path of fewer slashes has been tried. */
  #depth = 0;

  private constructor({ slots, isFlipped }: Square1State, phase2Table: Phase2Table) {
    this.#phase2Table = phase2Table;
    this.#opening = unblockingTurn(slots);
    this.#flip = Number(isFlipped);
    const start = turned(slots, this.#opening.top, this.#opening.bottom);
    this.#halves.set(halvesOf(start));
    this.#path[0] = shapeOf(start) << SHAPE_SHIFT;
  }

  static async from(state: Square1State, context: TaskContext): Promise<Square1Search> {
    await context.checkpoint();
    return new Square1Search(state, await loadPhase2Table(context));
  }

  /** No solution is shorter. Each slash flips the equator, which fixes the length's parity. */
  get lowerBound(): number {
    return Math.min(this.#depth + ((this.#depth + this.#flip) & 1), this.#bestLength);
  }

  get isOptimal(): boolean {
    return this.lowerBound === this.#bestLength;
  }

  /** Searches until its best path is optimal or good enough. Shallow depths are always tried. */
  async until(context: TaskContext, isEnough: (best: SlashPath) => boolean): Promise<SlashPath> {
    const pauses = this.#deepen();
    for (;;) {
      const { done } = pauses.next();
      if (this.#best && (done || isEnough(this.#best))) return this.#best;
      await context.checkpoint();
    }
  }

  *#deepen(): Generator<void> {
    for (; !this.isOptimal; this.#depth++) {
      if (this.#shapeDistance(0) > this.#depth) continue;
      if (this.#depth <= NO_PAUSE_DEPTH) this.#search(0, this.#depth);
      else yield* this.#searchWithPauses(0, this.#depth);
    }
  }

  *#searchWithPauses(level: number, remaining: number): Generator<void> {
    if (remaining <= NO_PAUSE_DEPTH) {
      this.#search(level, remaining);
      yield;
      return;
    }
    for (const step of this.#stepsFrom(level)) {
      if (this.isOptimal) return;
      if (!this.#isPromising(level, step, remaining)) continue;
      this.#playStep(level, step);
      yield* this.#searchWithPauses(level + 1, remaining - 1);
    }
  }

  #search(level: number, remaining: number): void {
    if (remaining === 0) {
      if (level + this.#phase2Distance(level) < this.#bestLength) this.#record(level);
      return;
    }
    const { firstStep, steps } = this.#graph;
    const shape = this.#path[level] >> SHAPE_SHIFT;
    for (let at = firstStep[shape], end = firstStep[shape + 1]; at < end; at++) {
      if (!this.#isPromising(level, steps[at], remaining)) continue;
      this.#playStep(level, steps[at]);
      this.#search(level + 1, remaining - 1);
    }
  }

  #stepsFrom(level: number): Int32Array {
    const { firstStep, steps } = this.#graph;
    const shape = this.#path[level] >> SHAPE_SHIFT;
    return steps.subarray(firstStep[shape], firstStep[shape + 1]);
  }

  /** Prunes by shape distance, and drops a slash with no turn before it: that undoes the last. */
  #isPromising(level: number, step: number, remaining: number): boolean {
    const isWithinBound = this.#graph.distances[step >> SHAPE_SHIFT] < remaining;
    return isWithinBound && (level === 0 || (step & BOTH_TURNS) !== 0);
  }

  /** Plays a step. Its slash exchanges the top's second half with the bottom's first. */
  #playStep(level: number, step: number): void {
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

  #phase2Distance(level: number): number {
    const halves = this.#halves;
    const at = HALVES * level;
    const top = packLayer(halves[at], halves[at + 1]);
    const bottom = packLayer(halves[at + 2], halves[at + 3]);
    return this.#phase2Table.distance(top, bottom, (this.#flip + level) & 1);
  }

  /** Follows phase 2's table from the cube at `start` to solved, and keeps the whole path. */
  #record(start: number): void {
    const length = start + this.#phase2Distance(start);
    for (let level = start; level < length; level++) {
      for (const step of this.#stepsFrom(level)) {
        this.#playStep(level, step);
        const isCube = this.#shapeDistance(level + 1) === 0;
        if (isCube && level + 1 + this.#phase2Distance(level + 1) === length) break;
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
