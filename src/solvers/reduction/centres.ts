/**
 * Solves most centres in passes over the solution, inserting a commutator wherever it solves more
 * stickers than the price of its moves. The price falls from pass to pass, so the most efficient
 * insertions are made first.
 *
 * The best places are the slices of earlier commutators. If the solution already goes on with W,
 * then `rows · W · rows⁻¹ · W⁻¹ · W` costs only its rows, and those may merge too.
 */

import type { TaskContext } from '../../core/task.js';
import type { Random } from '../../util/random.js';
import {
  combine,
  insertTurns,
  invertTurn,
  invertTurns,
  lengthOf,
  NO_TURN,
  pushTurn,
  shareAxis,
  widthOf,
  type AxisTurn,
} from './axis-turn.js';
import {
  scoreRows,
  turnsOfColumnMove,
  turnsOfCommutator,
  type ColumnMove,
} from './centre-commutator.js';
import { columnMovesWithin, randomColumnMove } from './column-moves.js';
import type { SolutionEnd } from './orbit.js';
import { RowChooser, STICKER_VALUE } from './row-chooser.js';
import { StickerGrid } from './sticker-grid.js';

export interface CentreSettings {
  /** For each pass, the price of a move: the stickers that it must solve to be worth making. */
  readonly prices: readonly number[];
  /** How many random column moves each pass tries. */
  readonly randomTrials: number;
  /** Whether to try the solution's own slices as column moves by other amounts too. */
  readonly anyAmount: boolean;
}

/** The initial commutators get a turn for this many of a face's stickers. More would cost moves. */
const STICKERS_PER_INITIAL_TURN = 8;

interface Insertion {
  readonly turns: AxisTurn[];
  /** Its gain, less the price of the moves that it adds. */
  readonly value: number;
}

/**
 * Makes the passes. Each starts where the last one ended, and so runs over the inverse of the
 * solution that the last one saw. That saves rewinding the grid, and lets commutators, which only
 * cancel with what follows, use the turns on either side.
 */
class CommutatorInserter {
  readonly #grid: StickerGrid;
  readonly #chooser: RowChooser;
  /** The turns before the grid's point in the solution, and those after. The nearest is last. */
  #behind: AxisTurn[];
  #ahead: AxisTurn[] = [];
  #isInverse = false;

  constructor(
    readonly end: SolutionEnd,
    turns: readonly AxisTurn[],
    readonly settings: CentreSettings,
    readonly random: Random,
  ) {
    this.#grid = new StickerGrid(end);
    this.#chooser = new RowChooser(end.size);
    this.#behind = [...turns];
  }

  get turns(): AxisTurn[] {
    return this.#isInverse ? invertTurns(this.#behind) : this.#behind;
  }

  async runPass(stickersPerMove: number, context: TaskContext): Promise<void> {
    const price = Math.round(stickersPerMove * STICKER_VALUE);
    this.#reverseDirection();
    const { size } = this.end;
    // Each column also disturbs solved stickers, so wide column moves pay only in early passes.
    const widest = Math.max(2, stickersPerMove * stickersPerMove);
    const trialsPerGap = this.settings.randomTrials / (this.#ahead.length + 1);
    let trialsDue = 0;
    do {
      const columnMoves = columnMovesWithin(
        this.#peek(0),
        this.#peek(1),
        size,
        this.settings.anyAmount,
      );
      for (trialsDue += trialsPerGap; trialsDue >= 1; trialsDue--) {
        columnMoves.push(randomColumnMove(this.random, size));
      }
      let best: Insertion | undefined;
      for (const columnMove of columnMoves) {
        if (widthOf(columnMove.columns) > widest) continue;
        best = this.#betterInsertion(columnMove, price, best);
      }
      if (best) this.#insert(best.turns);
      await context.checkpoint();
    } while (this.#advance());
  }

  #reverseDirection(): void {
    this.#ahead = this.#behind.map(invertTurn);
    this.#behind = [];
    this.#grid.reverse();
    this.#isInverse = !this.#isInverse;
  }

  #peek(distance: number): AxisTurn {
    return this.#ahead.at(-1 - distance) ?? NO_TURN;
  }

  /** Moves on to the next change of axis. Returns false at the end. */
  #advance(): boolean {
    if (this.#ahead.length === 0) return false;
    for (let turn = this.#ahead.pop(); turn; turn = this.#ahead.pop()) {
      this.#grid.advance(turn);
      pushTurn(this.#behind, turn);
      if (!shareAxis(this.#behind.at(-1) ?? NO_TURN, this.#peek(0))) break;
    }
    return true;
  }

  /** The commutator goes ahead of the grid, so that this same pass can build on it. */
  #insert(turns: AxisTurn[]): void {
    this.#grid.retarget(invertTurns(turns));
    for (const turn of turns.reverse()) pushTurn(this.#ahead, turn);
  }

  /** The moves that W and its inverse add here, and the turn that the rows' inverse then meets. */
  #costOf(columnMove: ColumnMove): { cost: number; next: AxisTurn } {
    const turns = turnsOfColumnMove(columnMove);
    let cost = 2 * (columnMove.columns.length + turns.length - 1);
    for (const [distance, turn] of turns.entries()) {
      const ahead = this.#peek(distance);
      if (!shareAxis(ahead, turn)) return { cost, next: NO_TURN };
      const remainder = combine(ahead, invertTurn(turn));
      cost += remainder.length - ahead.length - turn.length;
      if (remainder.length > 0) return { cost: Math.max(cost, 0), next: NO_TURN };
    }
    return { cost, next: this.#peek(turns.length) };
  }

  /**
   * The exact number of moves that an insertion adds. A turn that cancels lets others merge, so
   * with estimates alone, two commutators that each seemed to gain could undo each other for ever.
   */
  #growthWith(commutator: readonly AxisTurn[]): number {
    const nearby = this.#behind.slice(-1 - commutator.length);
    const gap = nearby.length;
    nearby.push(...this.#ahead.slice(-1 - commutator.length).reverse());
    const before = lengthOf(nearby);
    insertTurns(nearby, gap, commutator);
    return lengthOf(nearby) - before;
  }

  /** The best commutator with this column move, if it gains and beats `best`; else `best`. */
  #betterInsertion(
    columnMove: ColumnMove,
    price: number,
    best: Insertion | undefined,
  ): Insertion | undefined {
    const chooser = this.#chooser;
    const { cost, next } = this.#costOf(columnMove);
    chooser.placeBetween(this.#behind.at(-1) ?? NO_TURN, next, columnMove.axis);
    for (let quarters = 1; quarters < 4; quarters++) {
      if (!scoreRows(chooser.gains, this.#grid, columnMove, quarters)) continue;
      const toBeat = best?.value ?? 0;
      if (chooser.bestValue(quarters, price) - cost * price <= toBeat) continue;
      const rows = chooser.bestRows(columnMove.axis, quarters, price);
      const turns = turnsOfCommutator(rows, columnMove);
      const value = chooser.worthOf(rows) - this.#growthWith(turns) * price;
      if (value > toBeat) best = { turns, value };
    }
    return best;
  }
}

/**
 * The first few commutators, for a cube whose corners and edges are solved. Later ones are inserted
 * around existing turns, so the centres' stage needs these to start from.
 */
export async function initialCommutators(
  end: SolutionEnd,
  settings: CentreSettings,
  random: Random,
  context: TaskContext,
): Promise<AxisTurn[]> {
  const inserter = new CommutatorInserter(end, [], settings, random);
  for (const price of settings.prices) {
    await inserter.runPass(price, context);
    if (inserter.turns.length >= end.size ** 2 / STICKERS_PER_INITIAL_TURN) break;
  }
  return inserter.turns;
}

/** Inserts commutators among turns that end at the cube `end`. Its corners and edges are kept. */
export async function insertCommutators(
  end: SolutionEnd,
  turns: readonly AxisTurn[],
  settings: CentreSettings,
  random: Random,
  context: TaskContext,
): Promise<AxisTurn[]> {
  const inserter = new CommutatorInserter(end, turns, settings, random);
  for (const [done, price] of settings.prices.entries()) {
    // Later passes are slower, as the solution has grown.
    const share = done / settings.prices.length;
    context.report({ phase: 'search', fraction: share * share });
    await inserter.runPass(price, context);
  }
  return inserter.turns;
}
