/**
 * The symmetry-reduced coordinate of wing pairing. A pairing is an even permutation of the 12
 * edges: for each edge, the edge whose odd slot holds the partner of the wing in its even slot.
 *
 * Eight symmetries shrink its 239,500,800 values to 31 million indices. They keep the four edges
 * between the front and back faces among themselves, so the pairing's values there, its prefix, are
 * enough to choose the symmetry. The index is the prefix's class, then the rank of the rest.
 */

import { B, D, F, L, R, U } from '../../puzzles/cube/faces.js';
import { EDGE_FACES } from '../../puzzles/cube/orbits.js';
import { factorial } from '../../search/ranking.js';
import { bitCount } from '../../util/bit-count.js';
import { range } from '../../util/numbers.js';
import { inverted, PAIR_MOVE_COUNT, WING_SOURCES } from './moves.js';

export const EDGES = 12;
/** Stands where a move is expected, and changes nothing. */
export const NO_MOVE = PAIR_MOVE_COUNT;

/** UR, UL, DR and DL come first: they are the prefix. */
const READING_ORDER = [0, 2, 4, 6, 1, 3, 5, 7, 8, 9, 10, 11];
const PREFIX_LENGTH = 4;
const PREFIX_CLASSES = 1538;
const SUFFIXES = factorial(EDGES - PREFIX_LENGTH) / 2;
export const PAIRING_INDICES = PREFIX_CLASSES * SUFFIXES;
const SYMMETRY_COUNT = 8;

/** Half turns of the whole cube, and those after a diagonal mirror, as the image of each face. */
const FACE_SYMMETRIES = [
  [U, R, F, D, L, B],
  [U, L, B, D, R, F],
  [D, R, B, U, L, F],
  [D, L, F, U, R, B],
].flatMap(([up, right, front, down, left, back]) => [
  [up, right, front, down, left, back],
  [right, up, front, left, down, back],
]);

const SYMMETRIES = FACE_SYMMETRIES.map((image) =>
  EDGE_FACES.map(([a, b]) =>
    EDGE_FACES.findIndex((faces) => faces.includes(image[a]) && faces.includes(image[b])),
  ),
);

export function pairingOf(wings: readonly number[]): number[] {
  return range(EDGES).map((edge) => wings.indexOf(wings[2 * edge] ^ 1) >> 1);
}

/** Turns and indexes pairings. Each is 12 bytes at some offset of an array that holds many. */
export class PairingIndex {
  /**
   * A move and then a symmetry turn pairing p into `to[p[from[i]]]`, with i in reading order. Both
   * tables have a row of 12 at `rowOf(move, symmetry)`.
   */
  readonly #from = new Uint8Array(rowOf(NO_MOVE + 1, 0));
  readonly #to = new Uint8Array(rowOf(NO_MOVE + 1, 0));
  /**
   * For each prefix, read in base 12: its class, and the symmetries that make it the
   * representative.
   */
  readonly #classes = new Uint16Array(EDGES ** PREFIX_LENGTH);
  readonly #symmetries = new Uint8Array(EDGES ** PREFIX_LENGTH);
  /** For each class, the set of values in its representative. */
  readonly #prefixValues = new Uint16Array(PREFIX_CLASSES);
  readonly #bitCounts = Uint8Array.from(range(2 ** EDGES), bitCount);

  constructor() {
    [...WING_SOURCES.slice(0, NO_MOVE), range(2 * EDGES)].forEach((sources, move) => {
      const targets = inverted(sources);
      SYMMETRIES.forEach((image, symmetry) => {
        const from = READING_ORDER.map((edge) => sources[2 * image.indexOf(edge)] >> 1);
        const to = range(EDGES).map((edge) => image[targets[2 * edge + 1] >> 1]);
        this.#from.set(from, rowOf(move, symmetry));
        this.#to.set(to, rowOf(move, symmetry));
      });
    });
    this.#classifyPrefixes();
  }

  /** Writes the pairing at `start`, after a move, into the 12 bytes that follow it. */
  turn(pairings: Uint8Array, start: number, move: number): void {
    const row = rowOf(move, 0);
    for (let at = 0; at < EDGES; at++) {
      pairings[start + EDGES + READING_ORDER[at]] = this.#valueAt(pairings, start, row, at);
    }
  }

  /** The index of the pairing at `start`, after a move. */
  indexAfter(pairings: Uint8Array, start: number, move: number): number {
    const prefix = this.#prefix(pairings, start, rowOf(move, 0));
    const symmetry = 31 - Math.clz32(this.#symmetries[prefix]);
    return this.#index(pairings, start, rowOf(move, symmetry), this.#classes[prefix]);
  }

  /** Visits the other indices of equivalent pairings, which exist where the prefix is symmetric. */
  forEachEquivalent(pairing: Uint8Array, move: number, visit: (index: number) => void): void {
    const prefix = this.#prefix(pairing, 0, rowOf(move, 0));
    for (let rest = this.#symmetries[prefix]; (rest & (rest - 1)) !== 0; rest &= rest - 1) {
      const symmetry = 31 - Math.clz32(rest & -rest);
      visit(this.#index(pairing, 0, rowOf(move, symmetry), this.#classes[prefix]));
    }
  }

  #valueAt(pairings: Uint8Array, start: number, row: number, at: number): number {
    return this.#to[row + pairings[start + this.#from[row + at]]];
  }

  #prefix(pairings: Uint8Array, start: number, row: number): number {
    let prefix = 0;
    for (let at = 0; at < PREFIX_LENGTH; at++) {
      prefix = prefix * EDGES + this.#valueAt(pairings, start, row, at);
    }
    return prefix;
  }

  #index(pairings: Uint8Array, start: number, row: number, prefixClass: number): number {
    let index = prefixClass;
    let used = this.#prefixValues[prefixClass];
    // The permutation is even, which settles its last two values.
    for (let at = PREFIX_LENGTH; at < EDGES - 2; at++) {
      const value = this.#valueAt(pairings, start, row, at);
      index = index * (EDGES - at) + value - this.#bitCounts[used & ((1 << value) - 1)];
      used |= 1 << value;
    }
    return index;
  }

  #classifyPrefixes(): void {
    const pairing = new Uint8Array(EDGES);
    const rows = SYMMETRIES.map((_, symmetry) => rowOf(NO_MOVE, symmetry));
    for (let prefix = 0, classes = 0; prefix < EDGES ** PREFIX_LENGTH; prefix++) {
      let values = 0;
      for (
        let at = PREFIX_LENGTH - 1, rest = prefix;
        at >= 0;
        at--, rest = Math.floor(rest / EDGES)
      ) {
        pairing[READING_ORDER[at]] = rest % EDGES;
        values |= 1 << (rest % EDGES);
      }
      if (bitCount(values) < PREFIX_LENGTH) continue;
      const images = rows.map((row) => this.#prefix(pairing, 0, row));
      const first = Math.min(...images);
      if (first === prefix) this.#prefixValues[classes] = values;
      this.#classes[prefix] = first === prefix ? classes++ : this.#classes[first];
      images.forEach((image, symmetry) => {
        if (image === first) this.#symmetries[prefix] |= 1 << symmetry;
      });
    }
  }
}

function rowOf(move: number, symmetry: number): number {
  return (move * SYMMETRY_COUNT + symmetry) * EDGES;
}
