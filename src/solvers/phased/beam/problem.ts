import type { Turn } from '../turns.js';
import type { IndexedPart, Part } from './parts.js';
import { squared, tableTerm, type Term } from './terms.js';

/** What a beam searches: a state made of parts, the turns that act on them, and a score. */
export interface Problem {
  readonly turns: readonly Turn[];
  readonly parts: readonly Part[];
  readonly terms: readonly Term[];
  /** Offers each state that may stand for a cube, as a value for each part. `offer` copies it. */
  readonly read: (stickers: Uint8Array, offer: (state: ArrayLike<number>) => void) => void;
}

export interface ScoredPart {
  readonly part: IndexedPart;
  readonly table: Uint8Array;
  readonly weight: number;
}

/** The parts and terms of a problem in which each part has a table. */
export function scoredBy(scored: readonly ScoredPart[]): Pick<Problem, 'parts' | 'terms'> {
  return {
    parts: scored.map(({ part }) => part),
    terms: scored.map(({ part, table, weight }, column) =>
      tableTerm(column, part, table, squared(weight)),
    ),
  };
}
