import type { Cubies } from '../../puzzles/cube/cubies.js';
import { R, U } from '../../puzzles/cube/faces.js';
import type { Coordinate } from '../../search/move-table.js';
import { ALL_TURNS, quarterTurnsOnlyOf } from '../shared/face-turns.js';
import {
  CORNER_COSET,
  E_SLOTS,
  FLIP,
  HALF_TURN_CORNERS,
  HALF_TURN_EDGES,
  M_SLOTS,
  TWIST,
} from './coordinates.js';

/** A stage takes the cube to where the next stage's turns can solve it. */
export interface StageSpec {
  readonly name: string;
  readonly description: string;
  /** The set of turns that it may use. */
  readonly turns: number;
  /** Together they number its states, the first being the most significant. */
  readonly coordinates: readonly Coordinate<Cubies>[];
}

export const STAGES: readonly StageSpec[] = [
  {
    name: 'Orient the edges',
    description: 'Flip the edges, so that F and B need only half turns.',
    turns: ALL_TURNS,
    coordinates: [FLIP],
  },
  {
    name: 'Orient the corners',
    description:
      'Twist the corners and gather the middle layer’s edges, so that R and L need only half turns.',
    turns: quarterTurnsOnlyOf(U, R),
    coordinates: [TWIST, E_SLOTS],
  },
  {
    name: 'Separate the pieces',
    description:
      'Bring each edge to its slice and arrange the corners, so that U and D need only half turns.',
    turns: quarterTurnsOnlyOf(U),
    coordinates: [CORNER_COSET, M_SLOTS],
  },
  {
    name: 'Finish with half turns',
    description: 'Put every piece in its place with half turns alone.',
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
