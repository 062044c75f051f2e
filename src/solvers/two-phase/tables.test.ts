import { describe, expect, test } from 'vitest';
import { testJob } from '../../../test/support/job.js';
import { multiply, randomCubies } from '../../puzzles/cube/cubies.js';
import { range } from '../../util/numbers.js';
import { pick, seededRandom } from '../../util/random.js';
import { FOLLOWERS, hasTurn, NO_TURN, turnsIn } from '../shared/face-turns.js';
import { SHORTEST_DETOUR } from './phase1.js';
import { PHASE_2_TURNS } from './phase2-space.js';
import { isSame } from './space.js';
import { AXIS_ROTATIONS, conjugate, symmetries } from './symmetry.js';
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

test('no shorter detour returns to phase 1’s goal than the search assumes', async () => {
  const { space } = (await loadPhases(testJob())).phase1;
  const returns = (state, turns, left) =>
    turnsIn(turns).some((turn) => {
      const next = state.slice();
      space.play(state, turn, next);
      if (left > 1) return returns(next, FOLLOWERS[turn], left - 1);
      return !hasTurn(PHASE_2_TURNS, turn) && isSame(next, space.goal);
    });
  const shortest = range(6).find((length) => returns(space.goal, FOLLOWERS[NO_TURN], length));
  expect(shortest).toBe(SHORTEST_DETOUR);
});

describe.each([
  { phase: 'phase1', reach: 7, mostLetThrough: 0.06 },
  { phase: 'phase2', reach: 9, mostLetThrough: 0.25 },
])('the filter of $phase', ({ phase, reach, mostLetThrough }) => {
  /** The share of random walks from the goal whose last turn the filter passes. */
  async function sharePassed(length, distance) {
    const filter = (await loadPhases(testJob()))[phase];
    const { space } = filter;
    const random = seededRandom(phase, length);
    const choices = turnsIn(space.turns);
    const walks = range(2000).map(() => range(length).map(() => pick(random, choices)));
    const passed = walks.filter(([last, ...before]) => {
      const state = space.goal.slice();
      for (const turn of before) space.play(state, turn, state);
      return hasTurn(filter.sift(state, space.turns, distance), last);
    });
    return passed.length / walks.length;
  }

  test('never turns a near state away', async () => {
    for (let length = 1; length <= reach; length++) {
      expect(await sharePassed(length, length)).toBe(1);
    }
  });

  test('turns most distant states away', async () => {
    expect(await sharePassed(80, reach)).toBeLessThan(mostLetThrough);
  });
});
