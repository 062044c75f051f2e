/**
 * A batch is the commutator `rows · core · rows⁻¹ · core⁻¹`. It moves centres only, in a 3-cycle
 * wherever one of the rows meets one of the core's columns, so each row can be judged by itself.
 */

import type { BlockTurn } from '../../puzzles/cube/move.js';
import type { Board } from './board.js';
import { cyclesUnder, MODEL_COLUMN, MODEL_ROW, MODEL_SIZE, type Track } from './model.js';
import { invertTurn, invertTurns, quartersAt, sliceTurn, type AxisTurn } from './turn.js';

/**
 * The columns are inner slices. Without `face` they cross the rows, and meet each on two faces.
 * With it they are parallel to the rows, and that quarter turn lays them across on one face.
 */
export interface Core {
  readonly columns: AxisTurn;
  readonly face: BlockTurn | undefined;
  /** The axis of the rows. */
  readonly axis: number;
}

/** A gain that no row is worth taking at. */
const BARRED = -10_000;

export function turnsOfCore({ columns, face }: Core): AxisTurn[] {
  return face ? [[face], columns, invertTurn([face])] : [columns];
}

export function turnsOfBatch(rows: AxisTurn, core: Core): AxisTurn[] {
  const middle = turnsOfCore(core);
  return [rows, ...middle, invertTurn(rows), ...invertTurns(middle)];
}

const cyclesByKind = new Map<number, Track[][]>();

/** The one or two 3-cycles that a batch makes where a row meets a column of this block. */
function cyclesOf({ axis, face }: Core, rowQuarters: number, block: BlockTurn): Track[][] {
  const side = face?.first ? 1 : 0;
  const faceKind = face ? (face.axis * 2 + side) * 4 + face.quarters : 0;
  const kind = (((faceKind * 3 + axis) * 3 + block.axis) * 4 + rowQuarters) * 4 + block.quarters;
  let cycles = cyclesByKind.get(kind);
  if (!cycles) {
    const core = {
      axis,
      columns: sliceTurn(block.axis, MODEL_COLUMN, block.quarters),
      face: face && sliceTurn(face.axis, side * (MODEL_SIZE - 1), face.quarters)[0],
    };
    cycles = cyclesUnder(turnsOfBatch(sliceTurn(axis, MODEL_ROW, rowQuarters), core));
    cyclesByKind.set(kind, cycles);
  }
  return cycles;
}

function hasMirrorPair(columns: AxisTurn, size: number): boolean {
  return columns.some((one) =>
    columns.some((other) => one.first + other.first < size && one.last + other.last >= size - 1),
  );
}

/** Bars the rows for which the batch would not be the 3-cycles that it was judged by. */
function barRows(gains: Int32Array, { columns, face }: Core): void {
  const last = gains.length - 1;
  if (face) {
    for (const block of columns) gains.fill(BARRED, block.first, block.last + 1);
  } else if (columns.some(({ quarters }) => quarters === 2)) {
    // A half turn takes one row's meeting place to its mirror image's, so only one may be used.
    for (let row = 1; 2 * row <= last; row++) {
      gains[gains[row] < gains[last - row] ? row : last - row] = BARRED;
    }
  }
  // Two middle slices would meet at the fixed centres.
  if (last % 2 === 0 && quartersAt(columns, last / 2) !== 0) gains[last / 2] = BARRED;
}

/**
 * Writes into `gains`, for each inner layer, how many stickers it would put right as a row of the
 * batch. Returns false if this core cannot be used with rows that turn so far.
 */
export function scoreRows(gains: Int32Array, board: Board, core: Core, quarters: number): boolean {
  if (!core.face && quarters === 2 && hasMirrorPair(core.columns, gains.length)) return false;
  gains.fill(0);
  for (const block of core.columns) {
    for (const cycle of cyclesOf(core, quarters, block)) {
      for (let column = block.first; column <= block.last; column++) {
        board.addGains(gains, cycle, column);
      }
    }
  }
  barRows(gains, core);
  return true;
}
