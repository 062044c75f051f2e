/**
 * The pattern table cannot tell a solved cube from one whose pieces are merely in the right
 * slices and tetrads, and from such a position countless paths seem to lead home. This table
 * ends them early. It hashes every position near solved, and keeps the least distance for a hash.
 */

import type { TaskContext } from '../../core/task.js';
import { range } from '../../util/numbers.js';
import { CORNERS, EDGES, HASH_FACTOR, NEARBY_BITS, NEARBY_DEPTH } from './assembly/layout.js';
import { allows, NEXT_FACES } from './transforms.js';
import { newView, SOLVED_VIEW, turnMaps } from './views.js';

const PIECE_WORDS = [EDGES, EDGES + 4, EDGES + 8, CORNERS, CORNERS + 4];

export function nearbyHash(view: Uint8Array): number {
  let hash = 0;
  for (const at of PIECE_WORDS) {
    const word = view[at] | (view[at + 1] << 8) | (view[at + 2] << 16) | (view[at + 3] << 24);
    hash = Math.imul(((hash << 15) | (hash >>> 17)) ^ word, HASH_FACTOR);
  }
  return hash >>> (32 - NEARBY_BITS);
}

export async function fillNearby(table: Uint8Array, control: TaskContext): Promise<void> {
  const turns = turnMaps();
  const path = range(NEARBY_DEPTH).map(newView);
  function visit(view: Uint8Array, distance: number, faces: number): void {
    const hash = nearbyHash(view);
    table[hash] = Math.min(table[hash], distance);
    if (distance === NEARBY_DEPTH) return;
    for (let turn = 0; turn < turns.length; turn++) {
      if (!allows(faces, turn)) continue;
      visit(turns[turn].apply(view, path[distance]), distance + 1, NEXT_FACES[turn]);
    }
  }
  table.fill(NEARBY_DEPTH + 1);
  table[nearbyHash(SOLVED_VIEW)] = 0;
  for (const [turn, map] of turns.entries()) {
    visit(map.apply(SOLVED_VIEW, path[0]), 1, NEXT_FACES[turn]);
    await control.checkpoint();
  }
}
