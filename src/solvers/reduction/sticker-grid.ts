import { FACES, opposite, POSITIVE_FACES } from '../../puzzles/cube/faces.js';
import { once } from '../../util/once.js';
import { sliceTurn, type AxisTurn } from './axis-turn.js';
import { cyclesUnder, MODEL_COLUMN, type StickerLocator } from './model-cube.js';
import type { SolutionEnd } from './orbit.js';

/** A cell is `colour << 3 | target`. */
const COLOR_BITS = 3;
const CELL_BITS = 2 * COLOR_BITS;
const TARGET_MASK = (1 << COLOR_BITS) - 1;
const CELL_MASK = (1 << CELL_BITS) - 1;

/** By two cells: the change in solved stickers (−1 to 1) when the first's moves to the second. */
const GAINS = Int8Array.from({ length: 1 << (2 * CELL_BITS) }, (_, pair) => {
  const [from, to] = [pair >> CELL_BITS, pair & CELL_MASK];
  return (
    Number(from >> COLOR_BITS === (to & TARGET_MASK)) -
    Number(to >> COLOR_BITS === (to & TARGET_MASK))
  );
});

/** For each axis, the four strips of a layer in the order in which a quarter turn takes them. */
const stripsByAxis = once(() =>
  [0, 1, 2].map((axis) => cyclesUnder([sliceTurn(axis, MODEL_COLUMN, 1)])[0]),
);

/**
 * The cube at one point of an unfinished solution, for scoring insertions there. Each cell holds
 * its colour and its target: the colour of the face to which the rest of the solution will take it.
 * An insertion gains the number of cells in which it makes the two agree.
 *
 * For speed, turning a face does not move its cells: it changes the rotation by which they are
 * addressed.
 */
export class StickerGrid {
  readonly #cells: Uint8Array;
  readonly #size: number;
  readonly #faceRotations = new Uint8Array(FACES.length);
  /** The index offset from a cell to the next, by direction. */
  readonly #steps: Int32Array;

  /** The grid at the end of a solution, where every cell's target is the colour wanted there. */
  constructor({ stickers, size, wanted }: SolutionEnd) {
    const area = size * size;
    const cells = new Uint8Array(stickers.length);
    for (let face = 0, at = 0; face < FACES.length; face++) {
      for (const end = at + area; at < end; at++) {
        cells[at] = (stickers[at] << COLOR_BITS) | (wanted ? wanted[at] : face);
      }
    }
    this.#cells = cells;
    this.#size = size;
    this.#steps = Int32Array.of(1, size, -1, -size);
  }

  /** Moves on past a turn of the solution. */
  advance(turn: AxisTurn): void {
    this.#turn(turn, CELL_MASK);
  }

  /** Turns only the targets. The face turns among these must cancel out. */
  retarget(turns: readonly AxisTurn[]): void {
    for (const turn of turns) this.#turn(turn, TARGET_MASK);
  }

  /** Swaps each cell's colour and target, which gives the grid of the inverse solution. */
  reverse(): void {
    const cells = this.#cells;
    for (let at = 0; at < cells.length; at++) {
      cells[at] = ((cells[at] & TARGET_MASK) << COLOR_BITS) | (cells[at] >> COLOR_BITS);
    }
  }

  /**
   * How many of a layer's colours would differ from those just below, if it turned by `quarters`.
   */
  mismatchesBelow(axis: number, layer: number, quarters: number): number {
    const cells = this.#cells;
    const strips = stripsByAxis()[axis];
    let mismatches = 0;
    for (let side = 0; side < 4; side++) {
      const [moved, still] = [strips[side], strips[(side + quarters) & 3]];
      const [stepA, stepB] = [this.#rowStep(moved), this.#rowStep(still)];
      let a = this.#start(moved, layer);
      let b = this.#start(still, layer - 1);
      for (let left = this.#size; left > 0; left--, a += stepA, b += stepB) {
        mismatches += Number((cells[a] ^ cells[b]) > TARGET_MASK);
      }
    }
    return mismatches;
  }

  /** Adds to each inner row's entry what a 3-cycle at that row and this column would gain. */
  addGains(gains: Int32Array, cycle: readonly StickerLocator[], column: number): void {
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
      const strips = stripsByAxis()[axis];
      for (let layer = first; layer <= last; layer++) {
        if (quarters === 2) {
          this.#swap(strips[0], strips[2], layer, bits);
          this.#swap(strips[1], strips[3], layer, bits);
        } else {
          for (let side = 1; side < 4; side++) {
            this.#swap(strips[0], strips[(side * quarters) & 3], layer, bits);
          }
        }
      }
      if (first === 0) this.#faceRotations[opposite(POSITIVE_FACES[axis])] += quarters;
      if (last === this.#size - 1) this.#faceRotations[POSITIVE_FACES[axis]] -= quarters;
    }
  }

  #swap(one: StickerLocator, other: StickerLocator, column: number, bits: number): void {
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

  #rowStep({ face, rowDirection }: StickerLocator): number {
    return this.#steps[(rowDirection - this.#faceRotations[face]) & 3];
  }

  /** The index of a locator's cell at row 0, computed from the face's middle in half cells. */
  #start(locator: StickerLocator, column: number): number {
    const { face, columnDirection } = locator;
    const size = this.#size;
    const columnStep = this.#steps[(columnDirection - this.#faceRotations[face]) & 3];
    const middle = (2 * face + 1) * size * size - 1;
    return (
      (middle + (2 * column - size + 1) * columnStep - (size - 1) * this.#rowStep(locator)) >> 1
    );
  }
}
