/** Phase 2: with U, R, L, B and D, build the other three centres and join triangles to corners. */

import type { StickerPermutation } from '../../puzzles/shared/cut/pieces.js';
import {
  endingMoves,
  lowestMove,
  NO_MOVE,
  PHASE1_MOVES,
  PHASE2_MOVES,
  PHASE3_MOVES,
  SUCCESSORS,
} from './moves.js';
import type { Tables } from './tables.js';

const ALL_MOVES = (1 << PHASE2_MOVES) - 1;
const ENDING_MOVES = endingMoves(PHASE2_MOVES, PHASE3_MOVES);
const SIDE_COLORS = ['R', 'L'];
const PAIR_COLORS = ['U', 'F', 'BL', 'BR'];

/** The value that a path of phase 1 leads to. */
function follow(moves: Uint16Array, start: number, path: Uint8Array): number {
  let value = start;
  for (const move of path) value = moves[value * PHASE1_MOVES + move];
  return value;
}

export interface Phase2Listener {
  /** The longest solution that is still wanted. */
  limit(): number;
  found(path: readonly number[]): void;
}

/** Searches on from the ends of phase 1, for one position. */
export class Phase2Search {
  readonly #tables: Tables;
  /** The position's coordinates before phase 1, for each of `SIDE_COLORS` or `PAIR_COLORS`. */
  readonly #edges: number[];
  readonly #centreTriangles: number[];
  readonly #corners: number[];
  readonly #cornerTriangles: number[];
  readonly #listener: Phase2Listener;
  readonly #path: number[] = [];
  #nodes = 0;

  constructor(tables: Tables, permutation: StickerPermutation, listener: Phase2Listener) {
    const { edges, centreTriangles, corners, cornerTriangles } = tables;
    this.#tables = tables;
    this.#edges = SIDE_COLORS.map((face) => edges.valueOf(permutation, face));
    this.#centreTriangles = SIDE_COLORS.map((face) => centreTriangles.valueOf(permutation, face));
    this.#corners = PAIR_COLORS.map((face) => corners.valueOf(permutation, face));
    this.#cornerTriangles = PAIR_COLORS.map((face) => cornerTriangles.valueOf(permutation, face));
    this.#listener = listener;
  }

  /** Reports every solution that follows `phase1`, shortest first. Returns the nodes visited. */
  run(phase1: Uint8Array): number {
    const tables = this.#tables;
    const edges = tables.sideEdges.valueOf(
      follow(tables.edges.moves, this.#edges[0], phase1),
      follow(tables.edges.moves, this.#edges[1], phase1),
    );
    const triangles = tables.sideTriangles.valueOf(
      follow(tables.centreTriangles.moves, this.#centreTriangles[0], phase1),
      follow(tables.centreTriangles.moves, this.#centreTriangles[1], phase1),
    );
    const centreBound = tables.centreDistances[tables.sideCentres.indexOf(edges, triangles)];
    if (centreBound > this.#listener.limit()) return 1;
    const pairs = this.#corners.map((corners, color) =>
      tables.pairs.valueOf(
        follow(tables.corners.moves, corners, phase1),
        follow(tables.cornerTriangles.moves, this.#cornerTriangles[color], phase1),
      ),
    );
    const bound = Math.max(centreBound, ...pairs.map((value) => tables.pairDistances[value]));
    const [up, front, backLeft, backRight] = pairs;
    const previous = phase1.at(-1) ?? NO_MOVE;
    this.#nodes = 1;
    for (let length = bound; length <= this.#listener.limit(); length++) {
      this.#path.length = length;
      this.#search(edges, triangles, up, front, backLeft, backRight, length, previous);
    }
    return this.#nodes;
  }

  /** The four colours' pairs are separate arguments, so that a node allocates nothing. */
  #search(
    edges: number,
    triangles: number,
    up: number,
    front: number,
    backLeft: number,
    backRight: number,
    movesLeft: number,
    previous: number,
  ): void {
    const path = this.#path;
    this.#nodes++;
    if (movesLeft === 0) {
      this.#listener.found(path);
      return;
    }
    const { sideEdges, sideTriangles, sideCentres, centreDistances } = this.#tables;
    const { pairs, pairMoves } = this.#tables;
    const left = movesLeft - 1;
    let untried = SUCCESSORS[previous] & (left === 0 ? ENDING_MOVES : ALL_MOVES);
    if (left < pairMoves.length) {
      const within = pairMoves[left];
      untried &= within[up] & within[front] & within[backLeft] & within[backRight];
    }
    for (; untried !== 0; untried &= untried - 1) {
      const move = lowestMove(untried);
      const nextEdges = sideEdges.moves[edges * PHASE2_MOVES + move];
      const nextTriangles = sideTriangles.moves[triangles * PHASE2_MOVES + move];
      const distance = centreDistances[sideCentres.indexOf(nextEdges, nextTriangles)];
      // The face's other turn is one move from here, so it cannot be much nearer.
      if (distance > left + 1) untried &= ~(1 << (move ^ 1));
      if (distance > left) continue;
      path[path.length - movesLeft] = move;
      this.#search(
        nextEdges,
        nextTriangles,
        pairs.moves[up * PHASE2_MOVES + move],
        pairs.moves[front * PHASE2_MOVES + move],
        pairs.moves[backLeft * PHASE2_MOVES + move],
        pairs.moves[backRight * PHASE2_MOVES + move],
        left,
        move,
      );
    }
  }
}
