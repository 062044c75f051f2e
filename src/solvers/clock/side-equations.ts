/**
 * Solves the linear equations of one side. The WCA's nine turns can make any change to its nine
 * dials, in exactly one way. Along a row or a column a turn moves the first two dials, the last two
 * or all three, so the nine equations separate into three for each row and then each column.
 */

import { ALL_PINS, DL, DR, UL, UR } from '../../puzzles/clock/layout.js';

/** The pins of each turn, in the order that `solveSide` returns them. */
export const FACE_TURNS = [UL, UL | UR, UR, UL | DL, ALL_PINS, UR | DR, DL, DL | DR, DR];

const ROWS = [0, 3, 6];
const COLUMNS = [0, 1, 2];

/**
 * Solves one row or column in place: its three changes become the hours of the turns that move its
 * first two, all three and last two dials.
 */
function solveLine(values: number[], start: number, stride: number): void {
  const first = values[start];
  const middle = values[start + stride];
  const last = values[start + 2 * stride];
  values[start] = middle - last;
  values[start + stride] = first + last - middle;
  values[start + 2 * stride] = middle - first;
}

/** The hours of each of `FACE_TURNS` that together add `changes` to the dials. */
export function solveSide(changes: readonly number[]): number[] {
  const values = [...changes];
  for (const start of ROWS) solveLine(values, start, 1);
  for (const start of COLUMNS) solveLine(values, start, 3);
  return values;
}
