/**
 * A hash table of every position near solved, with the least distance for each hash. The pattern
 * table gives 0 for any position whose pieces are merely in the right slices and tetrads, so it
 * prunes almost nothing around those. This table prunes them.
 */

import type { TaskContext } from '../../../core/task.js';
import { range } from '../../../util/numbers.js';
import {
  CORNERS,
  EDGES,
  HASH_FACTOR,
  NEAR_SOLVED_BITS,
  NEAR_SOLVED_DEPTH,
} from '../assembly/layout.js';
import { allows, NEXT_FACES } from '../table/transforms.js';
import { newView, SOLVED_VIEW, turnMaps } from '../table/views.js';

const PIECE_WORDS = [EDGES, EDGES + 4, EDGES + 8, CORNERS, CORNERS + 4];

export function nearSolvedHash(view: Uint8Array): number {
  let hash = 0;
  for (const at of PIECE_WORDS) {
    const word = view[at] | (view[at + 1] << 8) | (view[at + 2] << 16) | (view[at + 3] << 24);
    hash = Math.imul(((hash << 15) | (hash >>> 17)) ^ word, HASH_FACTOR);
  }
  return hash >>> (32 - NEAR_SOLVED_BITS);
}

export async function fillNearSolved(table: Uint8Array, context: TaskContext): Promise<void> {
  const turns = turnMaps();
  const path = range(NEAR_SOLVED_DEPTH).map(newView);
  function visit(view: Uint8Array, distance: number, faces: number): void {
    const hash = nearSolvedHash(view);
    table[hash] = Math.min(table[hash], distance);
    if (distance === NEAR_SOLVED_DEPTH) return;
    for (let turn = 0; turn < turns.length; turn++) {
      if (!allows(faces, turn)) continue;
      visit(turns[turn].apply(view, path[distance]), distance + 1, NEXT_FACES[turn]);
    }
  }
  table.fill(NEAR_SOLVED_DEPTH + 1);
  table[nearSolvedHash(SOLVED_VIEW)] = 0;
  for (const [turn, map] of turns.entries()) {
    visit(map.apply(SOLVED_VIEW, path[0]), 1, NEXT_FACES[turn]);
    await context.checkpoint();
  }
}
