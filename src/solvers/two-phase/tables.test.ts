import { describe, expect, test } from 'vitest';
import { testJob } from '../../../test/support/job.js';
import { FACE_TURN_CUBIES, multiply, randomCubies } from '../../puzzles/cube/cubies.js';
import { range } from '../../util/numbers.js';
import { pick, seededRandom } from '../../util/random.js';
import { hasTurn, NEXT_TURNS, NO_TURN, turnsIn } from '../shared/face-turns.js';
import { isSame } from './coordinates.js';
import { SHORTEST_RETURN_TO_GOAL } from './phase1-search.js';
import { PHASE_2_TURNS } from './phase2-coordinates.js';
import { AXIS_ROTATIONS, conjugate, symmetries, turnImage } from './symmetry.js';
import { loadPhases } from './tables.js';

test('symmetries keep products', () => {
  const random = seededRandom('symmetry');
  const [first, second] = [randomCubies(random), randomCubies(random)];
  for (const symmetry of [...symmetries(), ...AXIS_ROTATIONS]) {
    expect(conjugate(multiply(first, second), symmetry)).toEqual(
      multiply(conjugate(first, symmetry), conjugate(second, symmetry)),
    );
  }
});

test('a turn’s image is the turn, moved by the symmetry', () => {
  for (const symmetry of symmetries()) {
    expect(FACE_TURN_CUBIES.map((_, turn) => FACE_TURN_CUBIES[turnImage(turn, symmetry)])).toEqual(
      FACE_TURN_CUBIES.map((cubies) => conjugate(cubies, symmetry)),
    );
  }
});

test('no path returns to phase 1’s goal sooner than the search assumes', async () => {
  const { coordinates } = (await loadPhases(testJob())).phase1;
  const returns = (state, turns, remaining) =>
    turnsIn(turns).some((turn) => {
      const next = state.slice();
      coordinates.play(state, turn, next);
      if (remaining > 1) return returns(next, NEXT_TURNS[turn], remaining - 1);
      return !hasTurn(PHASE_2_TURNS, turn) && isSame(next, coordinates.goal);
    });
  const shortest = range(6).find((length) =>
    returns(coordinates.goal, NEXT_TURNS[NO_TURN], length),
  );
  expect(shortest).toBe(SHORTEST_RETURN_TO_GOAL);
});

describe.each([
  { phase: 'phase1', maxDistance: 7, maxFalsePositives: 0.06 },
  { phase: 'phase2', maxDistance: 9, maxFalsePositives: 0.25 },
])('the filter of $phase', ({ phase, maxDistance, maxFalsePositives }) => {
  /** The share of random walks from the goal whose last turn the filter passes. */
  async function sharePassed(length, distance) {
    const filter = (await loadPhases(testJob()))[phase];
    const { coordinates } = filter;
    const random = seededRandom(phase, length);
    const choices = turnsIn(coordinates.turns);
    const walks = range(2000).map(() => range(length).map(() => pick(random, choices)));
    const passed = walks.filter(([last, ...before]) => {
      const state = coordinates.goal.slice();
      for (const turn of before) coordinates.play(state, turn, state);
      return hasTurn(filter.pruneTurns(state, coordinates.turns, distance), last);
    });
    return passed.length / walks.length;
  }

  test('has no false negatives', async () => {
    for (let length = 1; length <= maxDistance; length++) {
      expect(await sharePassed(length, length)).toBe(1);
    }
  });

  test('prunes most distant states', async () => {
    expect(await sharePassed(80, maxDistance)).toBeLessThan(maxFalsePositives);
  });
});

test('the corners’ distances prune no way home, and many other turns', async () => {
  const { corners, phase2 } = await loadPhases(testJob());
  const random = seededRandom('corners');
  const sharePassed = (length, distance) =>
    range(2000).filter(() => {
      const [last, ...before] = range(length).map(() => pick(random, turnsIn(PHASE_2_TURNS)));
      const state = phase2.coordinates.goal.slice();
      for (const turn of before) phase2.coordinates.play(state, turn, state);
      return hasTurn(corners.pruneTurns(state, PHASE_2_TURNS, distance), last);
    }).length / 2000;
  for (const length of [1, 4, 8, 9, 10, 12]) expect(sharePassed(length, length)).toBe(1);
  expect(sharePassed(80, 9)).toBeLessThan(0.5);
});
