import type { TaskContext } from '../../../core/task.js';
import type { Cubies } from '../../../puzzles/cube/cubies.js';
import { bitCount } from '../../../util/bit-count.js';
import { FOUND, SEARCHING } from '../assembly/layout.js';
import { ALL_FACES } from '../table/transforms.js';
import { pathOf, SearchRoots } from './prefixes.js';
import { turnsTo, type SubtreeSearch } from './subtree-search.js';

/** The part of one depth's search that lies below some prefixes: a worker's unit of work. */
export interface SearchBatch {
  readonly cubies: Cubies;
  /** The length of the solutions to look for. There must be none shorter. */
  readonly depth: number;
  readonly prefixes: Uint32Array;
  /** Search only the likeliest paths. Finding nothing then proves nothing. */
  readonly isSpeculative?: boolean;
  /** How many of each prefix's turns to make on the inverse. Only a speculative search may. */
  readonly inverseTurns?: number;
}

export interface BatchResult {
  readonly solution?: readonly number[];
  readonly lookups: number;
  /**
   * For each prefix, the lookups that it took per face allowed after it. Solutions tend to lie
   * where pruning is weakest, so the next depth searches the highest first.
   */
  readonly priority: Float32Array;
}

/** Reading the clock for each of many tiny prefixes would cost more than searching them. */
const ADVANCES_PER_CHECKPOINT = 4;

export async function searchBatch(
  search: SubtreeSearch,
  batch: SearchBatch,
  context: TaskContext,
): Promise<BatchResult> {
  const roots = new SearchRoots(batch.cubies);
  const priority = new Float32Array(batch.prefixes.length);
  let lookups = 0;
  let advances = 0;
  for (const [at, prefix] of batch.prefixes.entries()) {
    const path = pathOf(prefix, batch.inverseTurns ?? 0);
    const turnsLeft = batch.depth - path.length;
    const lookupsBefore = search.lookups;
    search.start(roots.after(path, prefix & ALL_FACES), turnsLeft, batch.isSpeculative ?? false);
    let status = SEARCHING;
    while (status === SEARCHING) {
      if (++advances % ADVANCES_PER_CHECKPOINT === 0) await context.checkpoint();
      status = search.advance();
    }
    lookups += search.lookups - lookupsBefore;
    priority[at] = (search.lookups - lookupsBefore) / bitCount(prefix & ALL_FACES);
    if (status === FOUND) {
      return { solution: turnsTo(path, search.leaf, turnsLeft), lookups, priority };
    }
  }
  return { lookups, priority };
}
