/** Phase 3: with R, L, B and D, the puzzle turns as a Pyraminx does, and one table solves it. */

import type { StickerPermutation } from '../../puzzles/shared/cut/pieces.js';
import { range } from '../../util/numbers.js';
import { PHASE3_MOVES } from './moves.js';
import type { Tables } from './tables.js';

/** A shortest solution, for a position that phase 2 has finished with. */
export function phase3Solution(tables: Tables, permutation: StickerPermutation): number[] {
  const { phase3Corners, phase3Edges, phase3Distances } = tables;
  const distanceOf = ([corners, edges]: readonly number[]): number =>
    phase3Distances[corners * phase3Edges.size + edges];
  const path: number[] = [];
  let state = [phase3Corners.valueOf(permutation), phase3Edges.valueOf(permutation)];
  for (let distance = distanceOf(state); distance > 0; distance--) {
    const [corners, edges] = state;
    const neighbours = range(PHASE3_MOVES).map((move) => [
      phase3Corners.moves[corners * PHASE3_MOVES + move],
      phase3Edges.moves[edges * PHASE3_MOVES + move],
    ]);
    const move = neighbours.findIndex((neighbour) => distanceOf(neighbour) < distance);
    path.push(move);
    state = neighbours[move];
  }
  return path;
}
