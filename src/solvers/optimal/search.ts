import { invertTurn } from '../shared/face-turns.js';
import { INVERSE_SIDE, PATH } from './assembly/layout.js';

/** Looks below one node for a solution of an exact length, a little at a time. */
export interface Search {
  /** How often it has read the pattern table. For a search that finds nothing, this is repeatable. */
  readonly lookups: number;
  /** `turns` is from 1 to `LONGEST_PATH`. */
  start(root: Uint8Array, turns: number): void;
  /** Works for a millisecond or so, and answers `SEARCHING`, `EXHAUSTED` or `FOUND`. */
  advance(): number;
  /** The solved node, after `FOUND`. */
  readonly leaf: Uint8Array;
}

/** The turns made on the inverse come last in a solution, undone and in reverse. */
export function turnsTo(leaf: Uint8Array, length: number): number[] {
  const lastFirst = Array.from(leaf.subarray(PATH, PATH + length));
  return [
    ...lastFirst.filter((step) => step < INVERSE_SIDE).reverse(),
    ...lastFirst
      .filter((step) => step >= INVERSE_SIDE)
      .map((step) => invertTurn(step - INVERSE_SIDE)),
  ];
}
