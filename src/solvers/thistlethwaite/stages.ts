import type { Cubies } from '../../puzzles/cube/cubies.js';
import { R, U } from '../../puzzles/cube/faces.js';
import type { Coordinate } from '../../search/move-table.js';
import { ALL_TURNS, quarterTurnsOnlyOf } from '../shared/face-turns.js';
import { captionOf, type Caption } from '../shared/stage.js';
import {
  CORNER_COSET,
  E_SLOTS,
  FLIP,
  HALF_TURN_CORNERS,
  HALF_TURN_EDGES,
  M_SLOTS,
  TWIST,
} from './coordinates.js';
import { messages } from './messages.js';

/** A stage takes the cube to where the next stage's turns can solve it. */
export interface StageSpec {
  readonly caption: Caption;
  /** The set of turns that it may use. */
  readonly turns: number;
  /** Together they number its states, the first being the most significant. */
  readonly coordinates: readonly Coordinate<Cubies>[];
}

export const STAGES: readonly StageSpec[] = [
  {
    caption: captionOf(messages, 'thistlethwaite.edges'),
    turns: ALL_TURNS,
    coordinates: [FLIP],
  },
  {
    caption: captionOf(messages, 'thistlethwaite.corners'),
    turns: quarterTurnsOnlyOf(U, R),
    coordinates: [TWIST, E_SLOTS],
  },
  {
    caption: captionOf(messages, 'thistlethwaite.separate'),
    turns: quarterTurnsOnlyOf(U),
    coordinates: [CORNER_COSET, M_SLOTS],
  },
  {
    caption: captionOf(messages, 'thistlethwaite.half-turns'),
    turns: quarterTurnsOnlyOf(),
    coordinates: [HALF_TURN_CORNERS, HALF_TURN_EDGES],
  },
];

export function stateCount({ coordinates }: StageSpec): number {
  return coordinates.reduce((count, { size }) => count * size, 1);
}

export function stateOf({ coordinates }: StageSpec, cubies: Cubies): number {
  return coordinates.reduce(
    (state, coordinate) => state * coordinate.size + coordinate.of(cubies),
    0,
  );
}
