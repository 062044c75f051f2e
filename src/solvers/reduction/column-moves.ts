/** Lists the column moves that are worth trying in a commutator at one point of a solution. */

import type { BlockTurn } from '../../puzzles/cube/move.js';
import type { Random } from '../../util/random.js';
import { sliceTurn, type AxisTurn } from './axis-turn.js';
import type { ColumnMove } from './centre-commutator.js';

/** A column move with a face turn costs three times as much, so only one in this many has one. */
const FACE_TURN_ODDS = 4;

/** The face turns with which a turn could begin. A half turn is two quarters, either way. */
function facesOf(turn: AxisTurn, size: number): BlockTurn[] {
  const faces: BlockTurn[] = [];
  for (const { axis, first, last, quarters } of turn) {
    for (const layer of [0, size - 1]) {
      if (layer !== first && layer !== last) continue;
      faces.push(...sliceTurn(axis, layer, quarters === 2 ? 1 : quarters));
      if (quarters === 2) faces.push(...sliceTurn(axis, layer, 3));
    }
  }
  return faces;
}

/** A turn's inner slices: all together, and each block by itself. */
function columnsOf(turn: AxisTurn, size: number, anyAmount: boolean): AxisTurn[] {
  const inner: BlockTurn[] = [];
  const choices: AxisTurn[] = [];
  for (const block of turn) {
    const { axis } = block;
    const first = Math.max(block.first, 1);
    const last = Math.min(block.last, size - 2);
    if (first > last) continue;
    inner.push({ axis, first, last, quarters: block.quarters });
    for (let quarters = 1; quarters < 4; quarters++) {
      if (anyAmount || quarters === block.quarters) choices.push([{ axis, first, last, quarters }]);
    }
  }
  if (inner.length > 1) choices.push(inner);
  return choices;
}

/**
 * Column moves that the next two turns already make, in whole or in part, so that they cost little
 * or nothing. With `anyAmount`, also those that turn the same slices by another amount.
 */
export function columnMovesWithin(
  next: AxisTurn,
  second: AxisTurn,
  size: number,
  anyAmount: boolean,
): ColumnMove[] {
  const columnMoves: ColumnMove[] = [];
  for (const columns of columnsOf(next, size, anyAmount)) {
    const { axis } = columns[0];
    columnMoves.push({ axis: (axis + 1) % 3, columns, face: undefined });
    columnMoves.push({ axis: (axis + 2) % 3, columns, face: undefined });
  }
  for (const face of facesOf(next, size)) {
    for (const columns of columnsOf(second, size, anyAmount)) {
      columnMoves.push({ axis: columns[0].axis, columns, face });
    }
  }
  return columnMoves;
}

/** A random move of one column. Nothing cancels it, but later commutators can build on it. */
export function randomColumnMove(random: Random, size: number): ColumnMove {
  const axis = random(3);
  const across = (axis + 1 + random(2)) % 3;
  const column = 1 + random(size - 2);
  const quarters = 1 + random(3);
  if (random(FACE_TURN_ODDS) > 0) {
    return { axis, columns: sliceTurn(across, column, quarters), face: undefined };
  }
  const [face] = sliceTurn(across, random(2) * (size - 1), 1 + 2 * random(2));
  return { axis, columns: sliceTurn(axis, column, quarters), face };
}
