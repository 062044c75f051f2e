/** Turns algorithms into macros: each algorithm after any turn of the top, from one side or all. */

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
import type { Macro } from './greedy-search.js';

const TURN_NAMES = range(TURN_COUNT).map((turn) => writeTurns([turn]));
const SIDES = [F, R, B, L];
const TOP_TURNS = [1, 2, 3].map((quarters) => [turnOf(U, quarters)]);

function read(algorithm: string): number[] {
  return algorithm.split(' ').map((name) => TURN_NAMES.indexOf(name));
}

function macroOf(turns: readonly number[]): Macro<Cubies> {
  const effect = playTurns(SOLVED_CUBIES, turns);
  return { turns, apply: (cubies) => multiply(cubies, effect) };
}

function afterEachTopTurn(turns: readonly number[]): Macro<Cubies>[] {
  return [[], ...TOP_TURNS].map((top) => macroOf(simplifyTurns([...top, ...turns])));
}

/** The algorithm as done from another side. A solution has no rotations, so faces are renamed. */
function fromSide(side: number, turns: readonly number[]): number[] {
  return turns.map((turn) => {
    const at = SIDES.indexOf(faceOf(turn));
    return at < 0 ? turn : turnOf(SIDES[(at + side) % SIDES.length], quartersOf(turn));
  });
}

/** For the first two layers, whose four slots are on different sides. */
export function fromAnySide(...algorithms: string[]): Macro<Cubies>[] {
  return algorithms
    .flatMap((algorithm) => SIDES.map((_, side) => fromSide(side, read(algorithm))))
    .flatMap(afterEachTopTurn);
}

/** For the last layer, which can be turned to face the front, and back again. */
export function fromTheFront(...algorithms: string[]): Macro<Cubies>[] {
  return [...TOP_TURNS.map(macroOf), ...algorithms.map(read).flatMap(afterEachTopTurn)];
}
