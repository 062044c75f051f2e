import type { Slots } from '../../puzzles/cube/orbits.js';
import { bitCount } from '../../util/bit-count.js';
import type { ColorTable } from './color-model.js';

/** What a piece's colours cost in a slot, once it is turned by `twist`. */
export function pieceCost(
  costs: ColorTable,
  slot: readonly number[],
  piece: readonly number[],
  twist = 0,
): number {
  let total = 0;
  for (let side = 0; side < piece.length; side++) {
    total += costs[6 * slot[(side + twist) % slot.length] + piece[side]];
  }
  return total;
}

export function putPiece(
  colors: Uint8Array,
  slot: readonly number[],
  piece: readonly number[],
  twist = 0,
): void {
  piece.forEach((color, side) => (colors[slot[(side + twist) % slot.length]] = color));
}

/**
 * The cheapest way to fill the corners' or the edges' slots, for each total twist and parity. It is
 * dynamic programming over the set of pieces that the first slots hold, so it is exact up to
 * `limit`. What costs more than that may be given as infinite.
 */
export class OrientedPieces {
  readonly #slots: Slots;
  readonly #pieces: Slots;
  readonly #twists: number;
  /** By `#stateOf`: the least cost, and the last piece and twist that gave it. */
  readonly #least: Float64Array;
  readonly #choices: Uint8Array;

  constructor(costs: ColorTable, slots: Slots, pieces: Slots, limit: number) {
    this.#slots = slots;
    this.#pieces = pieces;
    const twists = (this.#twists = pieces[0].length);
    const sets = 1 << slots.length;
    this.#least = new Float64Array(2 * twists * sets).fill(Infinity);
    this.#choices = new Uint8Array(this.#least.length);
    this.#least[0] = 0;
    const choiceCosts = slots.map((slot) =>
      pieces.flatMap((piece) => piece.map((_, twist) => pieceCost(costs, slot, piece, twist))),
    );
    for (let used = 0; used < sets - 1; used++) {
      if (this.#isWithin(used, limit)) this.#extend(used, choiceCosts[bitCount(used)]);
    }
  }

  cost(twist: number, parity: number): number {
    return this.#least[this.#stateOf((1 << this.#slots.length) - 1, twist, parity)];
  }

  /** Writes that cheapest way into `colors`. */
  put(colors: Uint8Array, twist: number, parity: number): void {
    const twists = this.#twists;
    let used = (1 << this.#slots.length) - 1;
    for (const slot of this.#slots.toReversed()) {
      const choice = this.#choices[this.#stateOf(used, twist, parity)];
      const piece = Math.floor(choice / twists);
      putPiece(colors, slot, this.#pieces[piece], choice % twists);
      used ^= 1 << piece;
      twist = (twist + twists - (choice % twists)) % twists;
      parity ^= bitCount(used >> piece) & 1;
    }
  }

  #stateOf(used: number, twist: number, parity: number): number {
    return 2 * (used * this.#twists + twist) + parity;
  }

  #isWithin(used: number, limit: number): boolean {
    const end = this.#stateOf(used + 1, 0, 0);
    for (let state = this.#stateOf(used, 0, 0); state < end; state++) {
      if (this.#least[state] < limit) return true;
    }
    return false;
  }

  /** Tries each unused piece in the next slot. */
  #extend(used: number, choiceCosts: readonly number[]): void {
    const least = this.#least;
    const twists = this.#twists;
    let inversions = 0;
    for (let piece = this.#pieces.length - 1; piece >= 0; piece--) {
      if (used & (1 << piece)) {
        inversions ^= 1;
        continue;
      }
      for (let turn = 0; turn < twists; turn++) {
        const choice = piece * twists + turn;
        for (let twist = 0; twist < twists; twist++) {
          const from = this.#stateOf(used, twist, 0);
          const total = twist + turn < twists ? twist + turn : twist + turn - twists;
          const to = this.#stateOf(used | (1 << piece), total, inversions);
          for (let parity = 0; parity < 2; parity++) {
            const cost = least[from + parity] + choiceCosts[choice];
            if (cost >= least[to ^ parity]) continue;
            least[to ^ parity] = cost;
            this.#choices[to ^ parity] = choice;
          }
        }
      }
    }
  }
}
