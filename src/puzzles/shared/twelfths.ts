import { mod } from '../../util/numbers.js';

/** A twelfth of a turn, in radians: an hour on a Clock, a step on a Square-1. */
export const TWELFTH = Math.PI / 6;

/** The same turn as the WCA writes it, from −5 to 6. */
export function shortestTwelfths(twelfths: number): number {
  return mod(twelfths + 5, 12) - 5;
}
