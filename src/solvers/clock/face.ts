/**
 * The WCA's nine turns of one side can make any change to its nine dials, in just one way. Along
 * a row or a column a turn takes the first two dials, the last two or all three, and that splits
 * the nine equations into two rounds of three.
 */

import { ALL_PINS, DL, DR, UL, UR } from '../../puzzles/clock/layout.js';

/** The pins of each turn, in the order of `turnsMaking`. */
export const FACE_TURNS = [UL, UL | UR, UR, UL | DL, ALL_PINS, UR | DR, DL, DL | DR, DR];

const ROWS = [0, 3, 6];
const COLUMNS = [0, 1, 2];

/** Replaces three changes in a line by the turns of its first two, all three and last two dials. */
function solveLine(values: number[], start: number, stride: number): void {
  const first = values[start];
  const middle = values[start + stride];
  const last = values[start + 2 * stride];
  values[start] = middle - last;
  values[start + stride] = first + last - middle;
  values[start + 2 * stride] = middle - first;
}

/** The hours by which to make each turn so as to add `changes` to the dials. */
export function turnsMaking(changes: readonly number[]): number[] {
  const values = [...changes];
  for (const start of ROWS) solveLine(values, start, 1);
  for (const start of COLUMNS) solveLine(values, start, 3);
  return values;
}
