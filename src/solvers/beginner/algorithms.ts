/** The ways in which a person may use an algorithm. */

import { multiply, SOLVED_CUBIES, type Cubies } from '../../puzzles/cube/cubies.js';
import { B, F, L, R, U } from '../../puzzles/cube/faces.js';
import { range } from '../../util/numbers.js';
import {
  faceOf,
  playTurns,
  quartersOf,
  simplifyTurns,
  TURN_COUNT,
  turnOf,
  writeTurns,
} from '../shared/face-turns.js';
import type { Step } from './climb.js';

const TURN_NAMES = range(TURN_COUNT).map((turn) => writeTurns([turn]));
const SIDES = [F, R, B, L];
const TOP_TURNS = [1, 2, 3].map((quarters) => [turnOf(U, quarters)]);

function read(algorithm: string): number[] {
  return algorithm.split(' ').map((name) => TURN_NAMES.indexOf(name));
}

function stepOf(turns: readonly number[]): Step<Cubies> {
  const effect = playTurns(SOLVED_CUBIES, turns);
  return { turns, apply: (cubies) => multiply(cubies, effect) };
}

function afterTurningTop(turns: readonly number[]): Step<Cubies>[] {
  return [[], ...TOP_TURNS].map((top) => stepOf(simplifyTurns([...top, ...turns])));
}

/** A person would turn the whole cube; a solution, which has no rotations, renames the faces. */
function facing(side: number, turns: readonly number[]): number[] {
  return turns.map((turn) => {
    const at = SIDES.indexOf(faceOf(turn));
    return at < 0 ? turn : turnOf(SIDES[(at + side) % SIDES.length], quartersOf(turn));
  });
}

/** For the first two layers, whose four slots are on different sides. */
export function fromAnySide(...algorithms: string[]): Step<Cubies>[] {
  return algorithms
    .flatMap((algorithm) => SIDES.map((_, side) => facing(side, read(algorithm))))
    .flatMap(afterTurningTop);
}

/** For the last layer, which can be turned to face the front, and back again. */
export function fromTheFront(...algorithms: string[]): Step<Cubies>[] {
  return [...TOP_TURNS.map(stepOf), ...algorithms.map(read).flatMap(afterTurningTop)];
}
