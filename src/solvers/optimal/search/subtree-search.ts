import { invertTurns } from '../../shared/face-turns.js';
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
 * The path to a root and on to its leaf, as turns of the position. Turns made on the inverse come
 * last, inverted and in reverse order.
 */
export function turnsTo(root: readonly number[], leaf: Uint8Array, length: number): number[] {
  const path = [...root, ...leaf.slice(PATH, PATH + length).reverse()];
  const onInverse = path.filter((step) => step >= INVERSE_SIDE);
  return [
    ...path.filter((step) => step < INVERSE_SIDE),
    ...invertTurns(onInverse.map((step) => step - INVERSE_SIDE)),
  ];
}
