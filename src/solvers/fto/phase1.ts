/** Phase 1: with any moves, build the centre of D from its three edges and three triangles. */

import type { StickerPermutation } from '../../puzzles/shared/cut/pieces.js';
import {
  endingMoves,
  lowestMove,
  NO_MOVE,
  PHASE1_MOVES,
  PHASE2_MOVES,
  SUCCESSORS,
} from './moves.js';
import type { Tables } from './tables.js';

const ENDING_MOVES = endingMoves(PHASE1_MOVES, PHASE2_MOVES);

/**
 * Yields every solution of exactly `length` moves, always in the same array. The depth-first search
 * keeps its own stack, since a recursive generator would pass each answer up through every level.
 */
export function* phase1Solutions(
  { edges, centreTriangles, phase1Distances }: Tables,
  permutation: StickerPermutation,
  length: number,
): Generator<Uint8Array, void> {
  const [edgeMoves, triangleMoves, width] = [
    edges.moves,
    centreTriangles.moves,
    centreTriangles.size,
  ];
  const path = new Uint8Array(length);
  const [edgesAt, trianglesAt, untriedAt] = [0, 1, 2].map(() => new Uint16Array(length + 1));
  const movesAt = (depth: number, previous: number): number =>
    SUCCESSORS[previous] & (depth === length - 1 ? ENDING_MOVES : ~0);

  edgesAt[0] = edges.valueOf(permutation, 'D');
  trianglesAt[0] = centreTriangles.valueOf(permutation, 'D');
  if (phase1Distances[edgesAt[0] * width + trianglesAt[0]] > length) return;
  if (length === 0) yield path;
  else untriedAt[0] = movesAt(0, NO_MOVE);

  for (let depth = 0; depth >= 0;) {
    const untried = untriedAt[depth];
    if (untried === 0) {
      depth--;
      continue;
    }
    untriedAt[depth] = untried & (untried - 1);
    const move = lowestMove(untried);
    const nextEdges = edgeMoves[edgesAt[depth] * PHASE1_MOVES + move];
    const nextTriangles = triangleMoves[trianglesAt[depth] * PHASE1_MOVES + move];
    const left = length - depth - 1;
    if (phase1Distances[nextEdges * width + nextTriangles] > left) continue;
    path[depth] = move;
    if (left === 0) {
      yield path;
      continue;
    }
    depth++;
    edgesAt[depth] = nextEdges;
    trianglesAt[depth] = nextTriangles;
    untriedAt[depth] = movesAt(depth, move);
  }
}
