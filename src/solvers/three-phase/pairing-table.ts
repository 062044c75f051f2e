/**
 * The distance of every pairing near enough to matter, in two bits: 1 + distance mod 3, or 0 for
 * one that is `FAR`. A move changes a distance by at most 1, so a search that knows one distance
 * can tell each neighbour's.
 */

import type { TaskContext } from '../../core/task.js';
import { rankPermutation, unrankPermutation } from '../../search/ranking.js';
import { range } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { PAIR_MOVE_COUNT } from './moves.js';
import { EDGES, NO_MOVE, PAIRING_INDICES, PairingIndex } from './pairing.js';

/** Nine pairings in ten need at least this many moves. Knowing how many would hardly prune more. */
const FAR = 10;
export const PAIRING_BYTES = PAIRING_INDICES / 4;

export const pairingIndex = once(() => new PairingIndex());

function entryAt(table: Uint8Array, index: number): number {
  return (table[index >> 2] >> ((index & 3) << 1)) & 3;
}

function entryFor(distance: number): number {
  return 1 + (distance % 3);
}

/** The distance at `index`, given that of a neighbour. `FAR` stands for that or more. */
export function distanceBeside(table: Uint8Array, index: number, neighbour: number): number {
  const entry = entryAt(table, index);
  if (entry === 0) return FAR;
  return neighbour - 1 + ((entry + 3 * FAR - neighbour) % 3);
}

/** The distance of a pairing, found by walking it home. `FAR` stands for that or more. */
export function distanceOf(table: Uint8Array, pairing: readonly number[]): number {
  const indexer = pairingIndex();
  const trail = new Uint8Array(FAR * EDGES);
  trail.set(pairing);
  let entry = entryAt(table, indexer.indexAfter(trail, 0, NO_MOVE));
  if (entry === 0) return FAR;
  for (let distance = 0, start = 0; ; distance++, start += EDGES) {
    if (trail.subarray(start, start + EDGES).every((partner, edge) => partner === edge)) {
      return distance;
    }
    entry = entry === 1 ? 3 : entry - 1;
    let move = 0;
    while (entryAt(table, indexer.indexAfter(trail, start, move)) !== entry) move++;
    indexer.turn(trail, start, move);
  }
}

const PAIRINGS_PER_CHECKPOINT = 1024;

/** Breadth-first search. Its frontier is a list of ranks, one for each class of pairings. */
export async function fillPairingTable(table: Uint8Array, control: TaskContext): Promise<void> {
  const indexer = pairingIndex();
  const scratch = new Uint8Array(2 * EDGES);
  const turned = scratch.subarray(EDGES);
  let distance = 0;
  let frontier: number[] = [];

  function mark(index: number): void {
    table[index >> 2] |= entryFor(distance) << ((index & 3) << 1);
  }

  function reach(move: number): void {
    const index = indexer.indexAfter(scratch, 0, move);
    if (entryAt(table, index) !== 0) return;
    mark(index);
    indexer.forEachTwin(scratch, move, mark);
    if (distance === FAR - 1) return;
    indexer.turn(scratch, 0, move);
    frontier.push(rankPermutation(turned));
  }

  scratch.set(range(EDGES));
  reach(NO_MOVE);
  while (++distance < FAR) {
    const parents = frontier;
    frontier = [];
    for (let at = 0; at < parents.length; at++) {
      scratch.set(unrankPermutation(parents[at], EDGES));
      for (let move = 0; move < PAIR_MOVE_COUNT; move++) reach(move);
      if (at % PAIRINGS_PER_CHECKPOINT > 0) continue;
      // The last level is most of the work.
      if (distance === FAR - 1) {
        control.report({ phase: 'generate', fraction: at / parents.length });
      }
      await control.checkpoint();
    }
  }
}
