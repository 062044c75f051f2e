/**
 * The index of phase 2's large table: the edges and triangles of R, L and B. Three rotations about
 * U and their mirror images leave the phase as it is, which makes the table six times smaller.
 */

import { range } from '../../util/numbers.js';
import type { Coordinate } from './coordinates.js';
import { PHASE2_MOVES } from './moves.js';

/** What each symmetry makes of each move. It permutes R, L and B, and a mirror reverses turns. */
const SYMMETRIES = [
  { sides: [0, 1, 2], mirror: 0 },
  { sides: [1, 2, 0], mirror: 0 },
  { sides: [2, 0, 1], mirror: 0 },
  { sides: [1, 0, 2], mirror: 1 },
  { sides: [0, 2, 1], mirror: 1 },
  { sides: [2, 1, 0], mirror: 1 },
].map(({ sides, mirror }) =>
  [...sides, 3, 4].flatMap((turn) => [2 * turn + mirror, 2 * turn + 1 - mirror]),
);

/** Each value's image under a symmetry: where the images of the moves that reach it lead. */
function imagesUnder(symmetry: readonly number[], { size, moves }: Coordinate): Uint16Array {
  const images = new Uint16Array(size);
  for (let value = 0; value < size; value++) {
    for (let move = 0; move < PHASE2_MOVES; move++) {
      images[moves[value * PHASE2_MOVES + move]] =
        moves[images[value] * PHASE2_MOVES + symmetry[move]];
    }
  }
  return images;
}

export class SideCentres {
  readonly size: number;
  readonly #edges: Coordinate;
  readonly #triangles: Coordinate;
  /** The least edge value of each class of symmetric ones. */
  readonly #representatives: number[] = [];
  /** For each edge value, where its class's row of the table starts. */
  readonly #rows: Int32Array;
  /** For each edge value, the symmetries that take it to its representative. Most have one. */
  readonly #symmetries: number[][];
  /** The first of those, as its offset in `#triangleImages`. */
  readonly #imageOffsets: Uint16Array;
  readonly #triangleImages: Uint16Array;

  constructor(edges: Coordinate, triangles: Coordinate) {
    this.#edges = edges;
    this.#triangles = triangles;
    this.#rows = new Int32Array(edges.size);
    const edgeImages = SYMMETRIES.map((symmetry) => imagesUnder(symmetry, edges));
    this.#symmetries = range(edges.size).map((value) => {
      const least = Math.min(...edgeImages.map((images) => images[value]));
      this.#rows[value] =
        least < value
          ? this.#rows[least]
          : (this.#representatives.push(value) - 1) * triangles.size;
      return range(SYMMETRIES.length).filter((symmetry) => edgeImages[symmetry][value] === least);
    });
    this.#imageOffsets = Uint16Array.from(this.#symmetries, ([first]) => first * triangles.size);
    this.#triangleImages = Uint16Array.from(
      SYMMETRIES.flatMap((symmetry) => [...imagesUnder(symmetry, triangles)]),
    );
    this.size = this.#representatives.length * triangles.size;
  }

  indexOf(edges: number, triangles: number): number {
    return this.#rows[edges] + this.#triangleImages[this.#imageOffsets[edges] + triangles];
  }

  /** A state whose edges are symmetric has several indices. Building the table needs just one. */
  #leastIndexOf(edges: number, triangles: number): number {
    const { size } = this.#triangles;
    let least = size;
    for (const symmetry of this.#symmetries[edges]) {
      least = Math.min(least, this.#triangleImages[symmetry * size + triangles]);
    }
    return this.#rows[edges] + least;
  }

  /** The least index of the state at `index`. */
  canonical(index: number): number {
    const { size } = this.#triangles;
    return this.#leastIndexOf(this.#representatives[(index / size) | 0], index % size);
  }

  /** The least index of the state that a move leads to. */
  readonly next = (index: number, move: number): number => {
    const { size, moves } = this.#triangles;
    const row = (index / size) | 0;
    return this.#leastIndexOf(
      this.#edges.moves[this.#representatives[row] * PHASE2_MOVES + move],
      moves[(index - row * size) * PHASE2_MOVES + move],
    );
  };
}
