/** The 2x2 with its down-back-left corner held still, so that only U, R and F turn. */

import type { TaskContext } from '../../core/task.js';
import { FACE_TURN_CUBIES, FACE_TURNS } from '../../puzzles/cube/cubies.js';
import { F, opposite, R, U } from '../../puzzles/cube/faces.js';
import { CORNER_FACES, cornerSlots, placementOf } from '../../puzzles/cube/orbits.js';
import { relabel } from '../../puzzles/cube/orientations.js';
import { moveTable, type Coordinate } from '../../search/move-table.js';
import {
  factorial,
  rankOrientation,
  rankPermutation,
  unrankOrientation,
  unrankPermutation,
} from '../../search/ranking.js';
import { SmallPuzzle, type Aspect } from '../../search/small-puzzle.js';

const HELD = 6;
const FREE_SLOTS = [0, 1, 2, 3, 4, 5, 7];
const MOVE_SET = { faces: 3, turnsPerFace: 3 };

export const MOVES = FACE_TURNS.slice(0, MOVE_SET.faces * MOVE_SET.turnsPerFace);
/** No position needs more. */
export const MOST_MOVES = 11;

/** Which piece is in each free slot, or how far it is twisted. */
type PerCorner = ArrayLike<number>;

export const ORDER: Coordinate<PerCorner> = {
  size: factorial(FREE_SLOTS.length),
  of: rankPermutation,
  example: (rank) => unrankPermutation(rank, FREE_SLOTS.length),
};

export const TWIST: Coordinate<PerCorner> = {
  size: 3 ** (FREE_SLOTS.length - 1),
  of: (twists) => rankOrientation(twists, 3),
  example: (rank) => unrankOrientation(rank, FREE_SLOTS.length, 3),
};

function freeCorners(pieces: PerCorner, twists: PerCorner): { order: number[]; twist: number[] } {
  return {
    order: FREE_SLOTS.map((slot) => FREE_SLOTS.indexOf(pieces[slot])),
    twist: FREE_SLOTS.map((slot) => twists[slot]),
  };
}

/** The `ORDER` and `TWIST` of a valid 2x2. The held corner says where each colour belongs. */
export function stateOf(stickers: Uint8Array): number[] {
  const slots = cornerSlots(2);
  const targetColors: number[] = [];
  CORNER_FACES[HELD].forEach((face, side) => {
    targetColors[face] = stickers[slots[HELD][side]];
    targetColors[opposite(face)] = opposite(targetColors[face]);
  });
  const { pieces, twists } = placementOf(relabel(stickers, targetColors), slots, CORNER_FACES);
  const { order, twist } = freeCorners(pieces, twists);
  return [ORDER.of(order), TWIST.of(twist)];
}

/** Repeating a quarter turn is much quicker than ranking what each of the other turns does. */
function withRepeats(quarterTurns: Uint16Array): Aspect {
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

export function aspects(): [order: Aspect, twist: Aspect] {
  const turns = [U, R, F].map((face) => {
    const { corners, twists } = FACE_TURN_CUBIES[face * MOVE_SET.turnsPerFace];
    return freeCorners(corners, twists);
  });
  const orders = moveTable(ORDER, turns, (pieces, turn) => turn.order.map((from) => pieces[from]));
  const twists = moveTable(TWIST, turns, (before, turn) =>
    turn.order.map((from, slot) => (before[from] + turn.twist[slot]) % 3),
  );
  return [withRepeats(orders), withRepeats(twists)];
}

let pocketCube: SmallPuzzle | undefined;

export async function loadPocketCube(control: TaskContext): Promise<SmallPuzzle> {
  return (pocketCube ??= await SmallPuzzle.of(aspects(), MOVE_SET, control));
}
