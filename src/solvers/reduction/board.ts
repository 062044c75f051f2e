import type { Cube } from '../../puzzles/cube/cube.js';
import { FACES, opposite, POSITIVE_FACES } from '../../puzzles/cube/faces.js';
import { once } from '../../util/once.js';
import { cyclesUnder, MODEL_COLUMN, type Track } from './model.js';
import { sliceTurn, type AxisTurn } from './turn.js';

/** A cell is `have << 3 | want`. */
const COLOR_BITS = 3;
const CELL_BITS = 2 * COLOR_BITS;
const WANT = (1 << COLOR_BITS) - 1;
const BOTH = (1 << CELL_BITS) - 1;

/** By two cells: the stickers gained (−1 to 1) when the first one's replaces the second one's. */
const GAINS = Int8Array.from({ length: 1 << (2 * CELL_BITS) }, (_, pair) => {
  const [from, to] = [pair >> CELL_BITS, pair & BOTH];
  return Number(from >> COLOR_BITS === (to & WANT)) - Number(to >> COLOR_BITS === (to & WANT));
});

/** For each axis, the four strips of a layer in the order in which a quarter turn takes them. */
const belts = once(() =>
  [0, 1, 2].map((axis) => cyclesUnder([sliceTurn(axis, MODEL_COLUMN, 1)])[0]),
);

/**
 * The cube at one moment of an unfinished solution. Each cell holds the colour that it has, and
 * the colour that it wants: that of the face to which the rest of the solution will take it.
 * Whatever is inserted at this moment is as good as the number of cells that it makes agree.
 *
 * A face's cells stay where they are when it turns, and only the way they are addressed spins.
 */
export class Board {
  readonly #cells: Uint8Array;
  readonly #size: number;
  readonly #spins = new Uint8Array(FACES.length);
  /** From a cell to the next, by heading. */
  readonly #steps: Int32Array;

  /** The board at the end of a solution, where every cell wants its own face's colour. */
  constructor({ stickers, size }: Cube) {
    const area = size * size;
    const cells = new Uint8Array(stickers.length);
    for (let face = 0, at = 0; face < FACES.length; face++) {
      for (const end = at + area; at < end; at++) cells[at] = (stickers[at] << COLOR_BITS) | face;
    }
    this.#cells = cells;
    this.#size = size;
    this.#steps = Int32Array.of(1, size, -1, -size);
  }

  /** Moves on past a turn of the solution. */
  advance(turn: AxisTurn): void {
    this.#turn(turn, BOTH);
  }

  /** Turns only what the cells want. The face turns among these must add up to nothing. */
  retarget(turns: readonly AxisTurn[]): void {
    for (const turn of turns) this.#turn(turn, WANT);
  }

  /** Swaps what cells have with what they want: the same board for the inverse solution. */
  reverse(): void {
    const cells = this.#cells;
    for (let at = 0; at < cells.length; at++) {
      cells[at] = ((cells[at] & WANT) << COLOR_BITS) | (cells[at] >> COLOR_BITS);
    }
  }

  /** How many of a layer's colours would differ from those just below it, if it turned so far. */
  riftsBelow(axis: number, layer: number, quarters: number): number {
    const cells = this.#cells;
    const belt = belts()[axis];
    let rifts = 0;
    for (let side = 0; side < 4; side++) {
      const [moved, still] = [belt[side], belt[(side + quarters) & 3]];
      const [stepA, stepB] = [this.#rowStep(moved), this.#rowStep(still)];
      let a = this.#start(moved, layer);
      let b = this.#start(still, layer - 1);
      for (let left = this.#size; left > 0; left--, a += stepA, b += stepB) {
        rifts += Number((cells[a] ^ cells[b]) > WANT);
      }
    }
    return rifts;
  }

  /** Adds to each inner row's entry what a 3-cycle at that row and this column would gain. */
  addGains(gains: Int32Array, cycle: readonly Track[], column: number): void {
    const cells = this.#cells;
    const stepA = this.#rowStep(cycle[0]);
    const stepB = this.#rowStep(cycle[1]);
    const stepC = this.#rowStep(cycle[2]);
    let a = this.#start(cycle[0], column);
    let b = this.#start(cycle[1], column);
    let c = this.#start(cycle[2], column);
    for (let row = 1, end = this.#size - 1; row < end; row++) {
      const cellA = cells[(a += stepA)];
      const cellB = cells[(b += stepB)];
      const cellC = cells[(c += stepC)];
      gains[row] +=
        GAINS[(cellA << CELL_BITS) | cellB] +
        GAINS[(cellB << CELL_BITS) | cellC] +
        GAINS[(cellC << CELL_BITS) | cellA];
    }
  }

  #turn(turn: AxisTurn, bits: number): void {
    for (const { axis, first, last, quarters } of turn) {
      const belt = belts()[axis];
      for (let layer = first; layer <= last; layer++) {
        if (quarters === 2) {
          this.#swap(belt[0], belt[2], layer, bits);
          this.#swap(belt[1], belt[3], layer, bits);
        } else {
          for (let side = 1; side < 4; side++) {
            this.#swap(belt[0], belt[(side * quarters) & 3], layer, bits);
          }
        }
      }
      if (first === 0) this.#spins[opposite(POSITIVE_FACES[axis])] += quarters;
      if (last === this.#size - 1) this.#spins[POSITIVE_FACES[axis]] -= quarters;
    }
  }

  #swap(one: Track, other: Track, column: number, bits: number): void {
    const cells = this.#cells;
    const stepA = this.#rowStep(one);
    const stepB = this.#rowStep(other);
    let a = this.#start(one, column);
    let b = this.#start(other, column);
    for (let left = this.#size; left > 0; left--, a += stepA, b += stepB) {
      const difference = (cells[a] ^ cells[b]) & bits;
      cells[a] ^= difference;
      cells[b] ^= difference;
    }
  }

  #rowStep({ face, rowHeading }: Track): number {
    return this.#steps[(rowHeading - this.#spins[face]) & 3];
  }

  /** A track's cell at row 0. It is found from the face's middle, in halves of a cell. */
  #start(track: Track, column: number): number {
    const { face, columnHeading } = track;
    const size = this.#size;
    const columnStep = this.#steps[(columnHeading - this.#spins[face]) & 3];
    const middle = (2 * face + 1) * size * size - 1;
    return (middle + (2 * column - size + 1) * columnStep - (size - 1) * this.#rowStep(track)) >> 1;
  }
}
