/**
 * The pruning table of wing pairings, at two bits an entry: 1 + distance mod 3, or 0 for
 * `DISTANCE_CAP` or more. A move changes a distance by at most 1, so a search that knows one
 * distance can tell each neighbour's.
 */

import type { TaskContext } from '../../core/task.js';
import { rankPermutation, unrankPermutation } from '../../search/ranking.js';
import { range } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { PAIR_MOVE_COUNT } from './moves.js';
import { EDGES, NO_MOVE, PAIRING_INDICES, PairingIndex } from './pairing.js';

/** Nine pairings in ten need at least this many moves. Knowing how many would hardly prune more. */
const DISTANCE_CAP = 10;
export const PAIRING_BYTES = PAIRING_INDICES / 4;

export const pairingIndex = once(() => new PairingIndex());

function entryAt(table: Uint8Array, index: number): number {
  return (table[index >> 2] >> ((index & 3) << 1)) & 3;
}

function entryFor(distance: number): number {
  return 1 + (distance % 3);
}

/** The distance at `index`, given that of a neighbour, up to `DISTANCE_CAP`. */
export function distanceFromNeighbour(table: Uint8Array, index: number, neighbour: number): number {
  const entry = entryAt(table, index);
  if (entry === 0) return DISTANCE_CAP;
  return neighbour - 1 + ((entry + 3 * DISTANCE_CAP - neighbour) % 3);
}

/** The distance of a pairing, up to `DISTANCE_CAP`, found by following the table to the goal. */
export function distanceOf(table: Uint8Array, pairing: readonly number[]): number {
  const indexer = pairingIndex();
  const stateStack = new Uint8Array(DISTANCE_CAP * EDGES);
  stateStack.set(pairing);
  let entry = entryAt(table, indexer.indexAfter(stateStack, 0, NO_MOVE));
  if (entry === 0) return DISTANCE_CAP;
  for (let distance = 0, start = 0; ; distance++, start += EDGES) {
    if (stateStack.subarray(start, start + EDGES).every((partner, edge) => partner === edge)) {
      return distance;
    }
    entry = entry === 1 ? 3 : entry - 1;
    let move = 0;
    while (entryAt(table, indexer.indexAfter(stateStack, start, move)) !== entry) move++;
    indexer.turn(stateStack, start, move);
  }
}

const PAIRINGS_PER_CHECKPOINT = 1024;

/** Breadth-first search. Its frontier is a list of ranks, one for each class of pairings. */
export async function fillPairingTable(table: Uint8Array, context: TaskContext): Promise<void> {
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
    indexer.forEachEquivalent(scratch, move, mark);
    if (distance === DISTANCE_CAP - 1) return;
    indexer.turn(scratch, 0, move);
    frontier.push(rankPermutation(turned));
  }

  scratch.set(range(EDGES));
  reach(NO_MOVE);
  while (++distance < DISTANCE_CAP) {
    const parents = frontier;
    frontier = [];
    for (let at = 0; at < parents.length; at++) {
      scratch.set(unrankPermutation(parents[at], EDGES));
      for (let move = 0; move < PAIR_MOVE_COUNT; move++) reach(move);
      if (at % PAIRINGS_PER_CHECKPOINT > 0) continue;
      // The last level is most of the work.
      if (distance === DISTANCE_CAP - 1) {
        context.report({ phase: 'generate', fraction: at / parents.length });
      }
      await context.checkpoint();
    }
  }
}
