import type { TaskContext } from '../../core/task.js';
import type { Cubies } from '../../puzzles/cube/cubies.js';
import { bitCount } from '../../search/ranking.js';
import { FOUND, SEARCHING } from './assembly/layout.js';
import { Roots, turnsOf } from './prefixes.js';
import { turnsTo, type Search } from './search.js';
import { ALL_FACES } from './transforms.js';

/** Part of one depth's search. */
export interface Lot {
  readonly cubies: Cubies;
  /** The length of the solutions to look for. There must be none shorter. */
  readonly depth: number;
  readonly prefixes: Uint32Array;
}

export interface LotResult {
  readonly solution?: readonly number[];
  readonly lookups: number;
  /** For each prefix: how much it left to search. Solutions are found where pruning fails. */
  readonly promise: Float32Array;
}

/** Reading the clock for each of many tiny prefixes would cost more than searching them. */
const ADVANCES_PER_CHECKPOINT = 4;

export async function searchLot(
  search: Search,
  lot: Lot,
  control: TaskContext,
): Promise<LotResult> {
  const roots = new Roots(lot.cubies);
  const promise = new Float32Array(lot.prefixes.length);
  let lookups = 0;
  let advances = 0;
  for (const [at, prefix] of lot.prefixes.entries()) {
    const opening = turnsOf(prefix);
    const rest = lot.depth - opening.length;
    const before = search.lookups;
    search.start(roots.after(prefix), rest);
    let status = SEARCHING;
    while (status === SEARCHING) {
      if (++advances % ADVANCES_PER_CHECKPOINT === 0) await control.checkpoint();
      status = search.advance();
    }
    lookups += search.lookups - before;
    promise[at] = (search.lookups - before) / bitCount(prefix & ALL_FACES);
    if (status === FOUND) {
      return { solution: [...opening, ...turnsTo(search.leaf, rest)], lookups, promise };
    }
  }
  return { lookups, promise };
}
