/**
 * A search state is a few integers, its parts. Each kind of part here turns a whole batch of values
 * in one loop, which keeps its tables in the cache and lets the processor overlap its loads.
 */

export interface Part {
  readonly moveCount: number;
  /** Writes the result of each move on each value, at `index * moveCount + move`. */
  expand(values: Int32Array, count: number, children: Int32Array): void;
}

/** A part that can have a table, with `size` entries. */
export interface IndexedPart extends Part {
  readonly size: number;
  /** The entry of each value. `spare` may be used to hold them. */
  indicesOf(values: Int32Array, count: number, spare: Int32Array): Int32Array;
  /** A value that has this entry. */
  valueAt(index: number): number;
}

/** For each move, where it takes the piece in each slot. */
export type Targets = readonly (readonly number[])[];

export function moveMask(mask: number, targets: readonly number[]): number {
  let moved = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    moved |= 1 << targets[31 - Math.clz32(rest & -rest)];
  }
  return moved;
}

/** A set of up to 24 slots. A move is one lookup for each byte. */
export class MaskPart implements Part {
  readonly moveCount: number;
  /** At `(256 * byte + value) * moveCount + move`. */
  readonly #table: Int32Array;

  constructor(targets: Targets) {
    this.moveCount = targets.length;
    this.#table = new Int32Array(3 * 256 * targets.length).map((_, entry) => {
      const row = Math.floor(entry / targets.length);
      return moveMask((row & 0xff) << (8 * (row >> 8)), targets[entry % targets.length]);
    });
  }

  expand(values: Int32Array, count: number, children: Int32Array): void {
    const { moveCount } = this;
    const table = this.#table;
    for (let index = 0, at = 0; index < count; index++) {
      const mask = values[index];
      const low = (mask & 0xff) * moveCount;
      const middle = (256 + ((mask >> 8) & 0xff)) * moveCount;
      const high = (512 + (mask >> 16)) * moveCount;
      for (let move = 0; move < moveCount; move++) {
        children[at++] = table[low + move] | table[middle + move] | table[high + move];
      }
    }
  }
}
