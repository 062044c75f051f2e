import type { IndexedPart, Part } from './parts.js';

/** A part with few enough values to have a move table. */
export class Coordinate implements IndexedPart {
  readonly size: number;

  constructor(
    /** At `value * moveCount + move`. */
    readonly table: Uint16Array,
    readonly moveCount: number,
  ) {
    this.size = table.length / moveCount;
  }

  static from(
    size: number,
    moveCount: number,
    next: (value: number, move: number) => number,
  ): Coordinate {
    const table = new Uint16Array(size * moveCount);
    for (let value = 0, at = 0; value < size; value++) {
      for (let move = 0; move < moveCount; move++) table[at++] = next(value, move);
    }
    return new Coordinate(table, moveCount);
  }

  next(value: number, move: number): number {
    return this.table[value * this.moveCount + move];
  }

  /** The same coordinate under other moves, each of which acts as one of its own. It shares the table. */
  withMoves(moves: readonly number[]): Part {
    const { table, moveCount } = this;
    const columns = Uint8Array.from(moves);
    function expand(values: Int32Array, count: number, children: Int32Array): void {
      for (let index = 0, at = 0; index < count; index++) {
        const row = values[index] * moveCount;
        for (let move = 0; move < columns.length; move++) {
          children[at++] = table[row + columns[move]];
        }
      }
    }
    return { moveCount: moves.length, expand };
  }

  /** Two coordinates as one, whose value is `this * minor.size + minor`. */
  times(minor: Coordinate): Coordinate {
    const { size } = minor;
    return Coordinate.from(
      this.size * size,
      this.moveCount,
      (value, move) =>
        this.next(Math.floor(value / size), move) * size + minor.next(value % size, move),
    );
  }

  /**
   * What a symmetry makes of each value, given what it makes of each move. It must fix the value 0,
   * and every other value must be one move from a smaller one.
   */
  imagesUnder(moves: readonly number[]): Uint16Array {
    const images = new Uint16Array(this.size);
    if (moves.every((image, move) => image === move)) return images.map((_, value) => value);
    for (let value = 0; value < this.size; value++) {
      for (let move = 0; move < this.moveCount; move++) {
        images[this.next(value, move)] = this.next(images[value], moves[move]);
      }
    }
    return images;
  }

  expand(values: Int32Array, count: number, children: Int32Array): void {
    const { table, moveCount } = this;
    for (let index = 0, at = 0; index < count; index++) {
      const row = values[index] * moveCount;
      for (let move = 0; move < moveCount; move++) children[at++] = table[row + move];
    }
  }

  indicesOf(values: Int32Array): Int32Array {
    return values;
  }

  valueAt(index: number): number {
    return index;
  }
}

/** A coordinate over all the keys that some moves can reach from a first, which has the value 0. */
export interface Orbit {
  readonly coordinate: Coordinate;
  readonly keys: readonly number[];
  readonly valueFor: (key: number) => number;
}

export function orbitOf(
  first: number,
  moveCount: number,
  next: (key: number, move: number) => number,
): Orbit {
  const keys = [first];
  const values = new Map([[first, 0]]);
  const table: number[] = [];
  for (const key of keys) {
    for (let move = 0; move < moveCount; move++) {
      const child = next(key, move);
      let value = values.get(child);
      if (value === undefined) values.set(child, (value = keys.push(child) - 1));
      table.push(value);
    }
  }
  function valueFor(key: number): number {
    const value = values.get(key);
    if (value === undefined) throw new RangeError('An earlier step has missed its goal.');
    return value;
  }
  return { coordinate: new Coordinate(Uint16Array.from(table), moveCount), keys, valueFor };
}
