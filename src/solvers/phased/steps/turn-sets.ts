/** The turns of each phase of a 5x5. Each set lies within the last, and keeps what that achieved. */

import { F, R, U } from '../../../puzzles/cube/faces.js';
import { axisFaceOf, depthOf, isHalf, turnsOfDepths, type Turn } from '../turns.js';

const isFaceTurn = (turn: Turn): boolean => depthOf(turn) === 1;

export const keepsAxes = (turn: Turn): boolean => isFaceTurn(turn) || isHalf(turn);
export const keepsFirstAxis = (turn: Turn): boolean => keepsAxes(turn) || axisFaceOf(turn) === R;

export const FIRST_AXIS_TURNS = turnsOfDepths(1, 2);
export const OTHER_AXES_TURNS = FIRST_AXIS_TURNS.filter(keepsFirstAxis);
export const ORIENT_TURNS = OTHER_AXES_TURNS.filter(keepsAxes);
export const FOUR_EDGES_TURNS = ORIENT_TURNS.filter(
  (turn) => isHalf(turn) || axisFaceOf(turn) !== F,
);
export const LAST_EDGES_TURNS = FOUR_EDGES_TURNS.filter((turn) =>
  axisFaceOf(turn) === U ? isFaceTurn(turn) : isHalf(turn),
);
