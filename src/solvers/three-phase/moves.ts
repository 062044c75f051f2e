/** The solver's 27 moves, and what each does to the 24 centre slots and the 24 wing slots. */

import { axisOf, B, D, F, L, R, U } from '../../puzzles/cube/faces.js';
import type { CubeMove } from '../../puzzles/cube/move.js';
import { centreStickers, wingSlots } from '../../puzzles/cube/orbits.js';
import { carryStickers, numberedStickers } from '../../puzzles/cube/turning.js';
import { range } from '../../util/numbers.js';

export const SIZE = 4;

function turns(faces: number[], inner: number, amounts: number[]): CubeMove[] {
  return faces.flatMap((face) => amounts.map((amount) => ({ face, outer: 1, inner, amount })));
}

const [FACE, WIDE] = [1, 2];
const [QUARTERS, HALF] = [[1, 3], [2]];

const PAIR_MOVES = [
  ...turns([U, R, D, L], FACE, [...QUARTERS, ...HALF]),
  ...turns([F, B], FACE, HALF),
  ...turns([U, R, F], WIDE, HALF),
];
const SPLIT_MOVES = [
  ...PAIR_MOVES,
  ...turns([F, B], FACE, QUARTERS),
  ...turns([F], WIDE, QUARTERS),
];

/**
 * Each phase uses a prefix of this list, so all phases number moves alike. Dw, Lw and Bw are
 * missing because they differ from Uw, Rw and Fw only in how the cube is held afterwards.
 */
export const MOVES: readonly CubeMove[] = [...SPLIT_MOVES, ...turns([U, R], WIDE, QUARTERS)];
export const SPLIT_MOVE_COUNT = SPLIT_MOVES.length;
export const PAIR_MOVE_COUNT = PAIR_MOVES.length;

/** Indices into `MOVES`. */
export type Path = readonly number[];

export const isWide = (move: number): boolean => MOVES[move].inner === WIDE;
/** 1 if the move is an odd permutation of the corners: any quarter turn. */
export const cornerParityOf = (move: number): number => MOVES[move].amount % 2;
/** 1 if the move is an odd permutation of the wings: a wide quarter turn. */
export const wingParityOf = (move: number): number => (isWide(move) ? cornerParityOf(move) : 0);

/** Turns about one axis commute, so only one order is allowed: wide, near face, far face. */
export function mayFollow(previous: number, move: number): boolean {
  const placeOf = (each: number): number => (isWide(each) ? -1 : MOVES[each].face);
  const isParallel = axisOf(MOVES[previous].face) === axisOf(MOVES[move].face);
  return !isParallel || placeOf(previous) < placeOf(move);
}

/** The sticker in each centre slot. A set of slots is a mask with a byte for each axis. */
export const CENTRE_STICKERS = [U, D, R, L, F, B].flatMap((face) =>
  centreStickers(SIZE, 1, 1).slice(4 * face, 4 * face + 4),
);
export const [UP_DOWN, RIGHT_LEFT, FRONT_BACK] = [0, 8, 16];

/** Edge e has slots 2e and 2e + 1. No move of the last phase mixes even slots with odd ones. */
export const WING_SLOTS = wingSlots(SIZE, 1);

/** For each move, the slot from which each slot gets its piece. */
function sourcesOf(slots: readonly (readonly number[])[]): number[][] {
  return MOVES.map((move) => {
    const stickers = numberedStickers(SIZE);
    carryStickers(stickers, SIZE, [move]);
    return slots.map(([sticker]) => slots.findIndex((slot) => slot.includes(stickers[sticker])));
  });
}

export const WING_SOURCES = sourcesOf(WING_SLOTS);
const CENTRE_SOURCES = sourcesOf(CENTRE_STICKERS.map((sticker) => [sticker]));

const BYTE_VALUES = 256;
const ENTRIES_PER_MOVE = 3 * BYTE_VALUES;

/** For each move, each of a mask's three bytes and each value of it: where those bits go. */
function maskTable(targets: readonly (readonly number[])[]): Int32Array {
  const table = new Int32Array(targets.length * ENTRIES_PER_MOVE);
  targets.forEach((target, move) => {
    for (const slot of range(target.length)) {
      const start = move * ENTRIES_PER_MOVE + (slot >> 3) * BYTE_VALUES;
      const bit = 1 << (slot & 7);
      for (let lower = 0; lower < bit; lower++) {
        table[start + bit + lower] = table[start + lower] | (1 << target[slot]);
      }
    }
  });
  return table;
}

function mapMask(table: Int32Array, mask: number, move: number): number {
  const start = move * ENTRIES_PER_MOVE;
  return (
    table[start + (mask & 0xff)] |
    table[start + BYTE_VALUES + ((mask >> 8) & 0xff)] |
    table[start + 2 * BYTE_VALUES + (mask >> 16)]
  );
}

export function inverted(permutation: readonly number[]): number[] {
  return permutation.map((_, value) => permutation.indexOf(value));
}

const CENTRES_AFTER = maskTable(CENTRE_SOURCES.map(inverted));
const WINGS_BEFORE = maskTable(WING_SOURCES);

/** Where a move takes the centres in these slots. */
export function centresAfter(mask: number, move: number): number {
  return mapMask(CENTRES_AFTER, mask, move);
}

/** Where the wings in these slots were before a move. */
export function wingsBefore(mask: number, move: number): number {
  return mapMask(WINGS_BEFORE, mask, move);
}
