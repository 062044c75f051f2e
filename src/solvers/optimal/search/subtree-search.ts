import { invertTurn } from '../../shared/face-turns.js';
import { INVERSE_SIDE, PATH } from '../assembly/layout.js';

/** A resumable depth-first search below one node, for a solution of an exact length. */
export interface SubtreeSearch {
  /** How often it has read the pattern table. It is repeatable if nothing is found. */
  readonly lookups: number;
  /** `turns` is from 1 to `MAX_PATH_LENGTH`. */
  start(root: Uint8Array, turns: number, isSpeculative: boolean): void;
  /** Works for about a millisecond, and returns `SEARCHING`, `EXHAUSTED` or `FOUND`. */
  advance(): number;
  /** The solved node, after `FOUND`. */
  readonly leaf: Uint8Array;
}

/**
 * The path to a leaf, as turns of the position. Turns made on the inverse come last, inverted and
 * in reverse order.
 */
export function turnsTo(leaf: Uint8Array, length: number): number[] {
  const lastFirst = Array.from(leaf.subarray(PATH, PATH + length));
  return [
    ...lastFirst.filter((step) => step < INVERSE_SIDE).reverse(),
    ...lastFirst
      .filter((step) => step >= INVERSE_SIDE)
      .map((step) => invertTurn(step - INVERSE_SIDE)),
  ];
}
