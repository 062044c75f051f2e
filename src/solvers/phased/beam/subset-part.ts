import { bitCount } from '../../../util/bit-count.js';
import { range } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import { MaskPart, moveMask, type IndexedPart, type Targets } from './parts.js';
import { SymmetryClasses } from './symmetry-classes.js';

const BYTE_VALUES = range(256);

/** The 16-bit masks that have each number of bits, and each one's rank among them. */
const rests = once(() => {
  const byCount = range(17).map((): number[] => []);
  const ranks = new Uint16Array(2 ** 16).map((_, rest) => byCount[bitCount(rest)].push(rest) - 1);
  return { byCount, ranks };
});

/**
 * A mask with a fixed number of bits. Its table has a row for each class of the low byte, whose
 * slots the symmetries must keep among themselves.
 */
export class SubsetPart extends MaskPart implements IndexedPart {
  readonly size: number;
  readonly #rows: { readonly start: number; readonly low: number; readonly rests: number[] }[] = [];
  /** For each low byte: where its row starts, and where its symmetry's part of `#images` does. */
  readonly #rowStarts: Int32Array;
  readonly #imageStarts: Int32Array;
  /** For each symmetry, its image of each middle byte and then of each high byte. */
  readonly #images: Uint16Array;

  /** The first of the `symmetries` is the identity. */
  constructor(targets: Targets, members: number, symmetries: Targets) {
    super(targets);
    const imagesOf = (symmetry: readonly number[], shift: number): number[] =>
      BYTE_VALUES.map((value) => moveMask(value << shift, symmetry));
    const classes = new SymmetryClasses(symmetries.map((symmetry) => imagesOf(symmetry, 0)));
    this.size = 0;
    for (const low of classes.representatives) {
      const row = { start: this.size, low, rests: rests().byCount[members - bitCount(low)] };
      this.#rows.push(row);
      this.size += row.rests.length;
    }
    this.#rowStarts = Int32Array.from(classes.classes, (row) => this.#rows[row].start);
    this.#imageStarts = Int32Array.from(classes.symmetries, (symmetry) => 512 * symmetry);
    this.#images = Uint16Array.from(
      symmetries.flatMap((symmetry) => [...imagesOf(symmetry, 8), ...imagesOf(symmetry, 16)]),
      (image) => image >> 8,
    );
  }

  indicesOf(masks: Int32Array, count: number, spare: Int32Array): Int32Array {
    const { ranks } = rests();
    const rowStarts = this.#rowStarts;
    const imageStarts = this.#imageStarts;
    const images = this.#images;
    for (let at = 0; at < count; at++) {
      const mask = masks[at];
      const start = imageStarts[mask & 0xff];
      const rest = images[start + ((mask >> 8) & 0xff)] | images[start + 256 + (mask >> 16)];
      spare[at] = rowStarts[mask & 0xff] + ranks[rest];
    }
    return spare;
  }

  valueAt(index: number): number {
    let row = this.#rows.length - 1;
    while (this.#rows[row].start > index) row--;
    const { start, low, rests } = this.#rows[row];
    return (rests[index - start] << 8) | low;
  }
}
