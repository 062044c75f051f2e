import type { Random } from '../util/random.js';
import type { Hold } from './goal.js';
import type { Position } from './puzzle.js';
import type { Solution } from './solution.js';
import type { TableOptions, TableSpec } from './table.js';
import type { TaskContext } from './task.js';

/** One run of a solver or scrambler. */
export interface Job extends TaskContext {
  /**
   * A table's verified bytes, from memory, the cache, a host or its generator. Rejects with
   * `tables` or `out-of-memory`. Without `into`, a worker gets the same array every time.
   */
  table(spec: TableSpec, options?: TableOptions): Promise<Uint8Array>;
  /** Verifies a table that was made some other way, and caches it. Rejects with `tables`. */
  keep(spec: TableSpec, bytes: Uint8Array): Promise<void>;
}

export interface SolveLimits {
  /** How long to keep improving. 0 takes the first answer. */
  readonly timeMs?: number;
  /** Search on, past `timeMs`, for an answer this short. */
  readonly maxLength?: number;
  /** Whether a method may start on any colour. */
  readonly hold?: Hold;
}

/**
 * Solves a valid position from its stickers alone. If it cannot meet `maxLength` it returns its
 * best: the caller replays every answer, and refuses one that is too long.
 */
export type Solver<P extends Position> = (
  position: P,
  limits: SolveLimits,
  job: Job,
) => Promise<Solution>;

/** Moves to a uniformly random state. They must depend on `random` alone, so that seeds repeat. */
export type StateScrambler = (random: Random, job: Job, size: number) => Promise<string>;

/** Random moves that cannot be shortened. */
export type MoveScrambler = (
  random: Random,
  options: { readonly size?: number; readonly length?: number },
) => string;
