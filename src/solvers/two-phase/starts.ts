/**
 * One position gives many cubes to start from, each with its own short phase 1 solutions: it can
 * be held on three axes, inverted, and have turns put before its scramble.
 */

import { FACE_TURN_CUBIES, inverse, multiply, type Cubies } from '../../puzzles/cube/cubies.js';
import {
  ALL_TURNS,
  faceOf,
  FOLLOWERS,
  hasTurn,
  invertTurn,
  invertTurns,
  quartersOf,
  turnOf,
  turnsIn,
} from '../shared/face-turns.js';
import { PHASE_2_TURNS } from './phase2-space.js';
import { isSame } from './space.js';
import { AXIS_ROTATIONS, conjugate, type Symmetry } from './symmetry.js';

export interface View {
  readonly cubies: Cubies;
  readonly rotation: Symmetry;
  readonly isInverse: boolean;
}

export interface Start {
  readonly view: View;
  readonly cubies: Cubies;
  /** They come before the scramble, and so after the solution of `cubies`. */
  readonly premoves: readonly number[];
}

function isSameCube(first: Cubies, second: Cubies): boolean {
  const parts = ['corners', 'twists', 'edges', 'flips'] as const;
  return parts.every((part) => isSame(first[part], second[part]));
}

/** Six, or fewer for a symmetric position, whose other views would only repeat the search. */
export function viewsOf(position: Cubies): View[] {
  const views = AXIS_ROTATIONS.flatMap((rotation) => {
    const cubies = conjugate(position, rotation);
    return [
      { cubies, rotation, isInverse: false },
      { cubies: inverse(cubies), rotation, isInverse: true },
    ];
  });
  return views.filter(
    (view) => view === views.find(({ cubies }) => isSameCube(cubies, view.cubies)),
  );
}

/** The position's solution, from that of one of its starts. */
export function restore({ view, premoves }: Start, turns: readonly number[]): number[] {
  const unrotated = [...turns, ...premoves].map((turn) =>
    turnOf(view.rotation.faces.indexOf(faceOf(turn)), quartersOf(turn)),
  );
  return view.isInverse ? invertTurns(unrotated) : unrotated;
}

function withPremove({ view, cubies, premoves }: Start, turn: number): Start {
  return { view, cubies: multiply(FACE_TURN_CUBIES[turn], cubies), premoves: [turn, ...premoves] };
}

const TURNS = turnsIn(ALL_TURNS);
/** R, F, L and B. Phase 2 could itself end with any other, and `twinOf` covers the inverses. */
const FIRST_PREMOVES = turnsIn(ALL_TURNS & ~PHASE_2_TURNS).filter((turn) => quartersOf(turn) === 1);

function* extend(start: Start, count: number): Generator<Start> {
  for (const turn of count === 1 ? FIRST_PREMOVES : TURNS) {
    if (start.premoves.length > 0 && !hasTurn(FOLLOWERS[turn], start.premoves[0])) continue;
    if (count === 1) yield withPremove(start, turn);
    else yield* extend(withPremove(start, turn), count - 1);
  }
}

export function startsOf(view: View, premoveCount: number): Iterable<Start> {
  const start = { view, cubies: view.cubies, premoves: [] };
  return premoveCount === 0 ? [start] : extend(start, premoveCount);
}

/** With its first premove reversed, a start differs by a half turn, which phase 1 cannot see. */
export function twinOf({ view, cubies, premoves: [first, ...rest] }: Start): Start {
  const halfTurn = turnOf(faceOf(first), 2);
  return {
    view,
    cubies: multiply(FACE_TURN_CUBIES[halfTurn], cubies),
    premoves: [invertTurn(first), ...rest],
  };
}
