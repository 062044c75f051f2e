import { expect, test } from 'vitest';
import { SINGLE_TURNS, wordsOf } from '../../../test/support/cubes-3x3.js';
import {
  invertTurns,
  NEXT_TURNS,
  NO_TURN,
  simplifyTurns,
  turnsIn,
  writeTurns,
} from './face-turns.js';

const read = (moves) => wordsOf(moves).map((name) => SINGLE_TURNS.indexOf(name));

test.each([
  ['R R', 'R2'],
  ['R L R2', "R' L"],
  ["F R U U' R' F", 'F2'],
  ["U D U' D'", ''],
  ['R U R', 'R U R'],
])('%s simplifies to “%s”', (moves, expected) => {
  expect(writeTurns(simplifyTurns(read(moves)))).toBe(expected);
});

test('inverts turns', () => {
  expect(writeTurns(invertTurns(read("R U2 B'")))).toBe("B U2 R'");
});

test('NEXT_TURNS gives one sequence for each position up to three turns deep', () => {
  const count = (previous, left) =>
    left === 0
      ? 1
      : turnsIn(NEXT_TURNS[previous]).reduce((sum, turn) => sum + count(turn, left - 1), 0);
  expect([1, 2, 3].map((depth) => count(NO_TURN, depth))).toEqual([18, 243, 3240]);
});
