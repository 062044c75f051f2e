/**
 * Solves most centres by sweeping through the solution and inserting batches wherever they gain
 * more than they cost. The price of a move falls from sweep to sweep, so bargains go first.
 *
 * The best places are the slices of earlier batches. If the solution already goes on with a core,
 * then `rows · core · rows⁻¹ · core⁻¹ · core` costs only its rows, and those may merge too.
 */

import type { TaskContext } from '../../core/task.js';
import type { Cube } from '../../puzzles/cube/cube.js';
import type { Random } from '../../util/random.js';
import { scoreRows, turnsOfBatch, turnsOfCore, type Core } from './batch.js';
import { Board } from './board.js';
import { coresWithin, randomCore } from './cores.js';
import { RowChooser, STICKER_VALUE } from './row-chooser.js';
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
} from './turn.js';

export interface CentrePlan {
  /** For each sweep, the stickers that a move must gain to be worth making. */
  readonly prices: readonly number[];
  /** How many random cores each sweep tries. */
  readonly randomCores: number;
  /** Whether to try the solution's own slices as cores by other amounts too. */
  readonly anyAmount: boolean;
}

/** The opening batches get a turn for this many of a face's stickers. More would cost moves. */
const STICKERS_PER_OPENING_TURN = 8;

interface Batch {
  readonly turns: AxisTurn[];
  /** Its gain, less the price of the moves that it adds. */
  readonly value: number;
}

/**
 * Each sweep starts where the last one ended, and so walks the inverse of what that one walked.
 * That spares a rewind, and lets batches that only look ahead use what lies on either side.
 */
class Sweeper {
  readonly #board: Board;
  readonly #chooser: RowChooser;
  /** The turns behind the board's moment, and those ahead of it. The nearest is last in both. */
  #behind: AxisTurn[];
  #ahead: AxisTurn[] = [];
  #isInverse = false;

  constructor(
    readonly end: Cube,
    turns: readonly AxisTurn[],
    readonly plan: CentrePlan,
    readonly random: Random,
  ) {
    this.#board = new Board(end);
    this.#chooser = new RowChooser(end.size);
    this.#behind = [...turns];
  }

  get turns(): AxisTurn[] {
    return this.#isInverse ? invertTurns(this.#behind) : this.#behind;
  }

  async sweep(stickersPerMove: number, control: TaskContext): Promise<void> {
    const price = Math.round(stickersPerMove * STICKER_VALUE);
    this.#turnRound();
    const { size } = this.end;
    // Each column adds chance, and also stickers that were right. Wide cores pay only early on.
    const widest = Math.max(2, stickersPerMove * stickersPerMove);
    const coresPerGap = this.plan.randomCores / (this.#ahead.length + 1);
    let coresOwed = 0;
    do {
      const cores = coresWithin(this.#peek(0), this.#peek(1), size, this.plan.anyAmount);
      for (coresOwed += coresPerGap; coresOwed >= 1; coresOwed--) {
        cores.push(randomCore(this.random, size));
      }
      let best: Batch | undefined;
      for (const core of cores) {
        if (widthOf(core.columns) <= widest) best = this.#betterBatch(core, price, best);
      }
      if (best) this.#insert(best.turns);
      await control.checkpoint();
    } while (this.#advance());
  }

  #turnRound(): void {
    this.#ahead = this.#behind.map(invertTurn);
    this.#behind = [];
    this.#board.reverse();
    this.#isInverse = !this.#isInverse;
  }

  #peek(distance: number): AxisTurn {
    return this.#ahead.at(-1 - distance) ?? NO_TURN;
  }

  /** Moves on to the next change of axis. Returns false at the end. */
  #advance(): boolean {
    if (this.#ahead.length === 0) return false;
    for (let turn = this.#ahead.pop(); turn; turn = this.#ahead.pop()) {
      this.#board.advance(turn);
      pushTurn(this.#behind, turn);
      if (!shareAxis(this.#behind.at(-1) ?? NO_TURN, this.#peek(0))) break;
    }
    return true;
  }

  /** The batch goes ahead of the board, so that this same sweep can build on it. */
  #insert(turns: AxisTurn[]): void {
    this.#board.retarget(invertTurns(turns));
    for (const turn of turns.reverse()) pushTurn(this.#ahead, turn);
  }

  /** What a core and its inverse add, and the turn that the rows' inverse then meets. */
  #fit(core: Core): { cost: number; next: AxisTurn } {
    const turns = turnsOfCore(core);
    let cost = 2 * (core.columns.length + turns.length - 1);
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
   * What inserting a batch really adds. A turn that cancels lets others merge, for better or worse,
   * and two batches that each seemed to gain could otherwise undo each other for ever.
   */
  #growthWith(batch: readonly AxisTurn[]): number {
    const nearby = this.#behind.slice(-1 - batch.length);
    const gap = nearby.length;
    nearby.push(...this.#ahead.slice(-1 - batch.length).reverse());
    const before = lengthOf(nearby);
    insertTurns(nearby, gap, batch);
    return lengthOf(nearby) - before;
  }

  /** The best batch on this core if it is worth making and beats `best`, or else `best`. */
  #betterBatch(core: Core, price: number, best: Batch | undefined): Batch | undefined {
    const chooser = this.#chooser;
    const { cost, next } = this.#fit(core);
    chooser.placeBetween(this.#behind.at(-1) ?? NO_TURN, next, core.axis);
    for (let quarters = 1; quarters < 4; quarters++) {
      if (!scoreRows(chooser.gains, this.#board, core, quarters)) continue;
      const toBeat = best?.value ?? 0;
      if (chooser.bestValue(quarters, price) - cost * price <= toBeat) continue;
      const rows = chooser.bestRows(core.axis, quarters, price);
      const turns = turnsOfBatch(rows, core);
      const value = chooser.worthOf(rows) - this.#growthWith(turns) * price;
      if (value > toBeat) best = { turns, value };
    }
    return best;
  }
}

/**
 * The first few batches, to be played on a cube whose corners and edges are solved. Later batches
 * grow on whatever turns there are, so these are the seed of the centres' own stage.
 */
export async function openingBatches(
  end: Cube,
  plan: CentrePlan,
  random: Random,
  control: TaskContext,
): Promise<AxisTurn[]> {
  const sweeper = new Sweeper(end, [], plan, random);
  for (const price of plan.prices) {
    await sweeper.sweep(price, control);
    if (sweeper.turns.length >= end.size ** 2 / STICKERS_PER_OPENING_TURN) break;
  }
  return sweeper.turns;
}

/** Adds batches to turns that end at the cube `end`. Its corners and edges stay as they are. */
export async function insertBatches(
  end: Cube,
  turns: readonly AxisTurn[],
  plan: CentrePlan,
  random: Random,
  control: TaskContext,
): Promise<AxisTurn[]> {
  const sweeper = new Sweeper(end, turns, plan, random);
  for (const [done, price] of plan.prices.entries()) {
    // Later sweeps have more to walk through.
    const share = done / plan.prices.length;
    control.report({ phase: 'search', fraction: share * share });
    await sweeper.sweep(price, control);
  }
  return sweeper.turns;
}
