import { Cube } from '../../src/puzzles/cube/index.js';
import { TURN_COUNT, writeTurns } from '../../src/solvers/shared/face-turns.js';
import { range } from '../../src/util/numbers.js';
import { seededRandom } from '../../src/util/random.js';

export const SOLVED = Cube.solved(3);
export const SINGLE_TURNS = range(TURN_COUNT).map((turn) => writeTurns([turn]));
/** Each turns the whole cube or moves its centres, and the last is nothing more than that. */
export const MOVED_CENTRES = ["x R U y' F2 D L' B", "M E2 R S' U Fw D' Rw2 B", 'z y2'];

/** Well scrambled 3x3s, made without any solver. */
export function scrambledCubes(seed, count) {
  const random = seededRandom(seed);
  return range(count).map(() => SOLVED.apply(writeTurns(range(100).map(() => random(TURN_COUNT)))));
}

export const wordsOf = (moves) => moves.split(' ').filter(Boolean);
