/**
 * The 2x2's coordinates and move tables. Its down-back-left corner is held still, so that only U, R
 * and F turn.
 */

import type { TaskContext } from '../../core/task.js';
import { FACE_TURN_CUBIES, FACE_TURNS } from '../../puzzles/cube/cubies.js';
import { F, opposite, R, U } from '../../puzzles/cube/faces.js';
import { CORNER_FACES, cornerSlots, placementOf } from '../../puzzles/cube/orbits.js';
import { relabel } from '../../puzzles/cube/orientations.js';
import { IdaStar, type SearchCoordinate } from '../../search/ida-star.js';
import { moveTable, type Coordinate } from '../../search/move-table.js';
import {
  factorial,
  rankOrientation,
  rankPermutation,
  unrankOrientation,
  unrankPermutation,
} from '../../search/ranking.js';

const HELD = 6;
const FREE_SLOTS = [0, 1, 2, 3, 4, 5, 7];
const MOVE_SET = { faces: 3, turnsPerFace: 3 };

export const MOVES = FACE_TURNS.slice(0, MOVE_SET.faces * MOVE_SET.turnsPerFace);
/** God's number for the 2x2: no position needs more. */
export const MAX_MOVES = 11;

/** Which piece is in each free slot, or how far it is twisted. */
type PerCorner = ArrayLike<number>;

export const PERMUTATION: Coordinate<PerCorner> = {
  size: factorial(FREE_SLOTS.length),
  of: rankPermutation,
  representative: (rank) => unrankPermutation(rank, FREE_SLOTS.length),
};

export const TWIST: Coordinate<PerCorner> = {
  size: 3 ** (FREE_SLOTS.length - 1),
  of: (twists) => rankOrientation(twists, 3),
  representative: (rank) => unrankOrientation(rank, FREE_SLOTS.length, 3),
};

function freeCorners(
  pieces: PerCorner,
  twists: PerCorner,
): { permutation: number[]; twist: number[] } {
  return {
    permutation: FREE_SLOTS.map((slot) => FREE_SLOTS.indexOf(pieces[slot])),
    twist: FREE_SLOTS.map((slot) => twists[slot]),
  };
}

/** The `PERMUTATION` and `TWIST` of a valid 2x2. The held corner says where each colour belongs. */
export function stateOf(stickers: Uint8Array): number[] {
  const slots = cornerSlots(2);
  const targetColors: number[] = [];
  CORNER_FACES[HELD].forEach((face, side) => {
    targetColors[face] = stickers[slots[HELD][side]];
    targetColors[opposite(face)] = opposite(targetColors[face]);
  });
  const { pieces, twists } = placementOf(relabel(stickers, targetColors), slots, CORNER_FACES);
  const { permutation, twist } = freeCorners(pieces, twists);
  return [PERMUTATION.of(permutation), TWIST.of(twist)];
}

/** Extends a move table of quarter turns to all turns. Repeating is much quicker than ranking. */
function withRepeats(quarterTurns: Uint16Array): SearchCoordinate {
  const { faces, turnsPerFace } = MOVE_SET;
  const moves = new Uint16Array(quarterTurns.length * turnsPerFace);
  for (let entry = 0; entry < quarterTurns.length; entry++) {
    for (let turn = 0, value = quarterTurns[entry]; turn < turnsPerFace; turn++) {
      moves[entry * turnsPerFace + turn] = value;
      value = quarterTurns[value * faces + (entry % faces)];
    }
  }
  return { moves, goal: 0 };
}

export function coordinates(): [permutation: SearchCoordinate, twist: SearchCoordinate] {
  const turns = [U, R, F].map((face) => {
    const { corners, twists } = FACE_TURN_CUBIES[face * MOVE_SET.turnsPerFace];
    return freeCorners(corners, twists);
  });
  const permutations = moveTable(PERMUTATION, turns, (pieces, turn) =>
    turn.permutation.map((from) => pieces[from]),
  );
  const twists = moveTable(TWIST, turns, (before, turn) =>
    turn.permutation.map((from, slot) => (before[from] + turn.twist[slot]) % 3),
  );
  return [withRepeats(permutations), withRepeats(twists)];
}

let solver: IdaStar | undefined;

export async function loadSolver(context: TaskContext): Promise<IdaStar> {
  return (solver ??= await IdaStar.of(coordinates(), MOVE_SET, context));
}
