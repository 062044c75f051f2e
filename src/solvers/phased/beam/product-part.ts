import { range } from '../../../util/numbers.js';
import type { Coordinate } from './coordinate.js';
import type { IndexedPart } from './parts.js';
import { SymmetryClasses } from './symmetry-classes.js';

/** A coordinate with its symmetries, each as what it makes of every move, from the identity on. */
export class Major {
  readonly classes: SymmetryClasses;

  constructor(
    readonly coordinate: Coordinate,
    readonly symmetries: readonly (readonly number[])[] = [range(coordinate.moveCount)],
  ) {
    const images = symmetries.map((moves) => coordinate.imagesUnder(moves));
    this.classes = new SymmetryClasses(images);
  }
}

const MINOR_BITS = 9;
const MINOR_MASK = (1 << MINOR_BITS) - 1;

/**
 * Two coordinates as one part, where the product is too large for a move table. Its table holds a
 * row for each class of the major one. The minor one may have up to 512 values.
 */
export class ProductPart implements IndexedPart {
  readonly size: number;
  readonly moveCount: number;
  readonly #classes: SymmetryClasses;
  readonly #moves: Uint8Array;
  readonly #majors: Uint16Array;
  readonly #minors: Uint16Array;
  readonly #minorSize: number;
  /** At `symmetry * minorSize + minor`. */
  readonly #minorImages: Uint16Array;

  /** With `moves`, the part is seen in a mirror, where each move acts as that one of its own. */
  constructor(
    { coordinate, classes, symmetries }: Major,
    minor: Coordinate,
    moves: readonly number[] = range(coordinate.moveCount),
  ) {
    this.size = classes.representatives.length * minor.size;
    this.moveCount = coordinate.moveCount;
    this.#classes = classes;
    this.#moves = Uint8Array.from(moves);
    this.#majors = coordinate.table;
    this.#minors = minor.table;
    this.#minorSize = minor.size;
    const images = symmetries.flatMap((symmetry) => [...minor.imagesUnder(symmetry)]);
    this.#minorImages = Uint16Array.from(images);
  }

  static pack(major: number, minor: number): number {
    return (major << MINOR_BITS) | minor;
  }

  expand(values: Int32Array, count: number, children: Int32Array): void {
    const { moveCount } = this;
    const moves = this.#moves;
    const majors = this.#majors;
    const minors = this.#minors;
    for (let index = 0, at = 0; index < count; index++) {
      const majorRow = (values[index] >> MINOR_BITS) * moveCount;
      const minorRow = (values[index] & MINOR_MASK) * moveCount;
      for (let move = 0; move < moveCount; move++) {
        const own = moves[move];
        children[at++] = (majors[majorRow + own] << MINOR_BITS) | minors[minorRow + own];
      }
    }
  }

  indicesOf(values: Int32Array, count: number, spare: Int32Array): Int32Array {
    const { classes, symmetries } = this.#classes;
    const images = this.#minorImages;
    const size = this.#minorSize;
    for (let at = 0; at < count; at++) {
      const major = values[at] >> MINOR_BITS;
      spare[at] =
        classes[major] * size + images[symmetries[major] * size + (values[at] & MINOR_MASK)];
    }
    return spare;
  }

  valueAt(index: number): number {
    const major = this.#classes.representatives[Math.floor(index / this.#minorSize)];
    return ProductPart.pack(major, index % this.#minorSize);
  }
}
