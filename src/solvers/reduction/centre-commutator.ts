/**
 * The commutator that solves centres: `[rows, W]`, or `rows · W · rows⁻¹ · W⁻¹`, where the rows are
 * inner slices of one axis and W is a column move. It moves centres only, in a 3-cycle wherever a
 * row meets one of W's columns, so each row can be scored by itself.
 */

import type { BlockTurn } from '../../puzzles/cube/move.js';
import { invertTurn, invertTurns, quartersAt, sliceTurn, type AxisTurn } from './axis-turn.js';
import {
  cyclesUnder,
  MODEL_COLUMN,
  MODEL_ROW,
  MODEL_SIZE,
  type StickerLocator,
} from './model-cube.js';
import type { StickerGrid } from './sticker-grid.js';

/**
 * The W of `[rows, W]`: a turn of inner slices, its columns. Without `face` they cross the rows,
 * and meet each on two faces. With it they are parallel to the rows, and W is the conjugate
 * `face · columns · face⁻¹`, which lays them across the rows on one face.
 */
export interface ColumnMove {
  readonly columns: AxisTurn;
  readonly face: BlockTurn | undefined;
  /** The axis of the rows. */
  readonly axis: number;
}

/** A gain so low that its row is never chosen. */
const EXCLUDED = -10_000;

export function turnsOfColumnMove({ columns, face }: ColumnMove): AxisTurn[] {
  return face ? [[face], columns, invertTurn([face])] : [columns];
}

export function turnsOfCommutator(rows: AxisTurn, columnMove: ColumnMove): AxisTurn[] {
  const middle = turnsOfColumnMove(columnMove);
  return [rows, ...middle, invertTurn(rows), ...invertTurns(middle)];
}

const cyclesByKind = new Map<number, StickerLocator[][]>();

/** The one or two 3-cycles that the commutator makes where a row meets a column of this block. */
function cyclesOf(
  { axis, face }: ColumnMove,
  rowQuarters: number,
  block: BlockTurn,
): StickerLocator[][] {
  const side = face?.first ? 1 : 0;
  const faceKind = face ? (face.axis * 2 + side) * 4 + face.quarters : 0;
  const kind = (((faceKind * 3 + axis) * 3 + block.axis) * 4 + rowQuarters) * 4 + block.quarters;
  let cycles = cyclesByKind.get(kind);
  if (!cycles) {
    const columnMove = {
      axis,
      columns: sliceTurn(block.axis, MODEL_COLUMN, block.quarters),
      face: face && sliceTurn(face.axis, side * (MODEL_SIZE - 1), face.quarters)[0],
    };
    cycles = cyclesUnder(turnsOfCommutator(sliceTurn(axis, MODEL_ROW, rowQuarters), columnMove));
    cyclesByKind.set(kind, cycles);
  }
  return cycles;
}

function hasMirrorPair(columns: AxisTurn, size: number): boolean {
  return columns.some((one) =>
    columns.some((other) => one.first + other.first < size && one.last + other.last >= size - 1),
  );
}

/** Excludes the rows for which the commutator would not make the 3-cycles that were scored. */
function excludeRows(gains: Int32Array, { columns, face }: ColumnMove): void {
  const last = gains.length - 1;
  if (face) {
    for (const block of columns) gains.fill(EXCLUDED, block.first, block.last + 1);
  } else if (columns.some(({ quarters }) => quarters === 2)) {
    // With a half turn, a row and its mirror image move the same centres: keep the better.
    for (let row = 1; 2 * row <= last; row++) {
      gains[gains[row] < gains[last - row] ? row : last - row] = EXCLUDED;
    }
  }
  // Two middle slices would meet at the fixed centres.
  if (last % 2 === 0 && quartersAt(columns, last / 2) !== 0) gains[last / 2] = EXCLUDED;
}

/**
 * Writes into `gains`, for each inner layer, how many stickers it would solve as a row of the
 * commutator. Returns false if this column move cannot be used with rows that turn by `quarters`.
 */
export function scoreRows(
  gains: Int32Array,
  grid: StickerGrid,
  columnMove: ColumnMove,
  quarters: number,
): boolean {
  if (!columnMove.face && quarters === 2 && hasMirrorPair(columnMove.columns, gains.length)) {
    return false;
  }
  gains.fill(0);
  for (const block of columnMove.columns) {
    for (const cycle of cyclesOf(columnMove, quarters, block)) {
      for (let column = block.first; column <= block.last; column++) {
        grid.addGains(gains, cycle, column);
      }
    }
  }
  excludeRows(gains, columnMove);
  return true;
}
