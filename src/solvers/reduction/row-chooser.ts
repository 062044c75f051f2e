/** Chooses the rows of a centre commutator, by dynamic programming over the layers. */

import { isOnAxis, NO_TURN, startsBlock, turnOf, type AxisTurn } from './axis-turn.js';

/** Values are whole numbers, with a sticker worth this much. */
export const STICKER_VALUE = 256;
/** A tie-break, so that blocks do not widen for no gain. */
const LAYER_PRICE = 1;
const IMPOSSIBLE = -(2 ** 28);

/** Which of two adjacent layers are rows: the low bits of a key to `EXTRA_BLOCKS`. */
const [TAKEN_HERE, TAKEN_BELOW] = [1, 2];

/**
 * How many more blocks start at a layer than did before, by this key:
 *
 *     quarters << 10 | neighbours below << 6 | neighbours here << 2 | TAKEN_BELOW | TAKEN_HERE
 *
 * A layer's neighbours are `left << 2 | right`: the quarters that it already turns just before
 * the rows, and just after their inverse.
 */
const EXTRA_BLOCKS = Int8Array.from({ length: 1 << 12 }, (_, key) => {
  const quarters = key >> 10;
  const [addedBelow, addedHere] = [((key >> 1) & 1) * quarters, (key & 1) * quarters];
  const extra = (shift: number, sign: number): number => {
    const [below, here] = [(key >> (shift + 4)) & 3, (key >> shift) & 3];
    const after = startsBlock((below + sign * addedBelow) & 3, (here + sign * addedHere) & 3);
    return after - startsBlock(below, here);
  };
  return extra(4, 1) + extra(2, -1);
});

/**
 * Finds the rows that make a commutator worth most: the stickers they gain, less the price of the
 * blocks they add. A block's cost depends only on neighbouring layers, so one pass is enough.
 */
export class RowChooser {
  readonly gains: Int32Array;
  readonly #neighbours: Uint8Array;
  /** The best value of the layers up to each one, if that one is skipped and if it is taken. */
  readonly #ifSkipped: Int32Array;
  readonly #ifTaken: Int32Array;
  readonly #amounts: Uint8Array;

  constructor(readonly size: number) {
    this.gains = new Int32Array(size);
    this.#neighbours = new Uint8Array(size);
    this.#ifSkipped = new Int32Array(size);
    this.#ifTaken = new Int32Array(size).fill(IMPOSSIBLE);
    this.#amounts = new Uint8Array(size);
  }

  /** Sets the turns that come just before the rows and just after their inverse. */
  placeBetween(before: AxisTurn, after: AxisTurn, axis: number): void {
    const left = isOnAxis(before, axis) ? before : NO_TURN;
    const right = isOnAxis(after, axis) ? after : NO_TURN;
    const neighbours = this.#neighbours.fill(0);
    for (const { first, last, quarters } of left) neighbours.fill(quarters << 2, first, last + 1);
    for (const { first, last, quarters } of right) {
      for (let layer = first; layer <= last; layer++) neighbours[layer] |= quarters;
    }
  }

  /**
   * The value of the best rows for `gains`, where a block costs `price`. An empty set is worth 0.
   */
  bestValue(quarters: number, price: number): number {
    const { size } = this;
    const ifSkipped = this.#ifSkipped;
    const ifTaken = this.#ifTaken;
    let left = 0;
    let taken = IMPOSSIBLE;
    for (let layer = 1; layer < size; layer++) {
      const key = this.#keyAt(layer, quarters);
      const opening = left - price * EXTRA_BLOCKS[key | TAKEN_HERE];
      const extending = taken - price * EXTRA_BLOCKS[key | TAKEN_BELOW | TAKEN_HERE];
      ifSkipped[layer] = left = greater(left, taken - price * EXTRA_BLOCKS[key | TAKEN_BELOW]);
      ifTaken[layer] = taken = greater(opening, extending) + this.#worthAt(layer);
    }
    return left;
  }

  /** The rows that the last `bestValue` found. */
  bestRows(axis: number, quarters: number, price: number): AxisTurn {
    let isTaken = 0;
    for (let layer = this.size - 1; layer > 1; layer--) {
      const key = this.#keyAt(layer, quarters) | isTaken;
      const viaSkipped = this.#ifSkipped[layer - 1] - price * EXTRA_BLOCKS[key];
      const viaTaken = this.#ifTaken[layer - 1] - price * EXTRA_BLOCKS[key | TAKEN_BELOW];
      isTaken = viaTaken > viaSkipped ? TAKEN_HERE : 0;
      this.#amounts[layer - 1] = isTaken * quarters;
    }
    return turnOf(axis, this.#amounts, 1, this.size - 2);
  }

  /** The value of these rows before their blocks are paid for. */
  worthOf(rows: AxisTurn): number {
    let worth = 0;
    for (const { first, last } of rows) {
      for (let layer = first; layer <= last; layer++) worth += this.#worthAt(layer);
    }
    return worth;
  }

  #worthAt(layer: number): number {
    return this.gains[layer] * STICKER_VALUE - LAYER_PRICE;
  }

  #keyAt(layer: number, quarters: number): number {
    return (quarters << 10) | (this.#neighbours[layer - 1] << 6) | (this.#neighbours[layer] << 2);
  }
}

/** Branchless `Math.max`: the branch would be mispredicted half of the time. */
function greater(one: number, other: number): number {
  const difference = (one - other) | 0;
  return (one - (difference & (difference >> 31))) | 0;
}
