/**
 * Lists the cubes from which one position can be searched, each with its own short phase 1
 * solutions. The position has six variants (on three axes, and inverted), and each can have
 * premoves: turns put before its scramble.
 */

import { FACE_TURN_CUBIES, inverse, multiply, type Cubies } from '../../puzzles/cube/cubies.js';
import {
  ALL_TURNS,
  faceOf,
  hasTurn,
  invertTurn,
  invertTurns,
  NEXT_TURNS,
  quartersOf,
  turnOf,
  turnsIn,
} from '../shared/face-turns.js';
import { isSame } from './coordinates.js';
import { PHASE_2_TURNS } from './phase2-coordinates.js';
import { AXIS_ROTATIONS, conjugate, type Symmetry } from './symmetry.js';

export interface Variant {
  readonly cubies: Cubies;
  readonly rotation: Symmetry;
  readonly isInverse: boolean;
}

export interface SearchStart {
  readonly variant: Variant;
  readonly cubies: Cubies;
  /** They come before the scramble, and so after the solution of `cubies`. */
  readonly premoves: readonly number[];
}

function isSameCube(first: Cubies, second: Cubies): boolean {
  const parts = ['corners', 'twists', 'edges', 'flips'] as const;
  return parts.every((part) => isSame(first[part], second[part]));
}

/** Six, or fewer for a symmetric position, whose other variants would only repeat the search. */
export function variantsOf(position: Cubies): Variant[] {
  const variants = AXIS_ROTATIONS.flatMap((rotation) => {
    const cubies = conjugate(position, rotation);
    return [
      { cubies, rotation, isInverse: false },
      { cubies: inverse(cubies), rotation, isInverse: true },
    ];
  });
  return variants.filter(
    (variant) => variant === variants.find(({ cubies }) => isSameCube(cubies, variant.cubies)),
  );
}

/** The position's solution, from that of one of its starts. */
export function originalSolution(
  { variant, premoves }: SearchStart,
  turns: readonly number[],
): number[] {
  const unrotated = [...turns, ...premoves].map((turn) =>
    turnOf(variant.rotation.faces.indexOf(faceOf(turn)), quartersOf(turn)),
  );
  return variant.isInverse ? invertTurns(unrotated) : unrotated;
}

function withPremove({ variant, cubies, premoves }: SearchStart, turn: number): SearchStart {
  return {
    variant,
    cubies: multiply(FACE_TURN_CUBIES[turn], cubies),
    premoves: [turn, ...premoves],
  };
}

const TURNS = turnsIn(ALL_TURNS);
/** R, F, L and B. Phase 2 could end with any other, and `invertFirstPremove` gives the inverses. */
const FIRST_PREMOVES = turnsIn(ALL_TURNS & ~PHASE_2_TURNS).filter((turn) => quartersOf(turn) === 1);

function* extend(start: SearchStart, count: number): Generator<SearchStart> {
  for (const turn of count === 1 ? FIRST_PREMOVES : TURNS) {
    if (start.premoves.length > 0 && !hasTurn(NEXT_TURNS[turn], start.premoves[0])) continue;
    if (count === 1) yield withPremove(start, turn);
    else yield* extend(withPremove(start, turn), count - 1);
  }
}

export function startsOf(variant: Variant, premoveCount: number): Iterable<SearchStart> {
  const start = { variant, cubies: variant.cubies, premoves: [] };
  return premoveCount === 0 ? [start] : extend(start, premoveCount);
}

/**
 * The start with its first premove inverted. It differs by a half turn, which changes no phase 1
 * coordinate, so both starts share their phase 1 solutions.
 */
export function invertFirstPremove({
  variant,
  cubies,
  premoves: [first, ...rest],
}: SearchStart): SearchStart {
  const halfTurn = turnOf(faceOf(first), 2);
  return {
    variant,
    cubies: multiply(FACE_TURN_CUBIES[halfTurn], cubies),
    premoves: [invertTurn(first), ...rest],
  };
}
