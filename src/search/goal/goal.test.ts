import { describe, expect, it } from 'vitest';
import { goalDepthCounts } from '../../../test/support/goal-depths.js';
import { testJob } from '../../../test/support/job.js';
import { cube3, requirementsOf } from '../../solvers/shared/method.js';
import { searchGoal } from './index.js';
import { StabiliserChain } from './reachability.js';

describe('the goal search', () => {
  it.each([
    ['eo', '1 2 25 202 620 900 285 13'],
    ['cross', '1 15 158 1394 9809 46381 97254 34966 102'],
    ['2x2x2', '1 9 90 852 7169 44182 131636 68940 561'],
    ['eo-line', '1 9 91 851 6831 41703 130239 88683 1927 1'],
  ])('has the exact depths of %s', async (goal, counts) => {
    expect((await goalDepthCounts(goal)).join(' ')).toBe(counts);
  });

  it('tries one of any two pairs of turns that do the same', () => {
    const pairsIn = (moveSet) =>
      cube3()
        .turnsOf(moveSet)
        .turnSet.successors.slice(0, -1)
        .flatMap((next) => [...next]).length;
    expect(pairsIn('U R F D L B')).toBe(243);
    // These make 16 positions: 1 of no turn, 9 of one, and 6 of two.
    expect(pairsIn('R r M')).toBe(6);
  });

  it('gives every answer of each length, as trying every path does', async () => {
    const { turnSet, names } = cube3().turnsOf('R U');
    const starts = [cube3().effectOf("R U2 R'")];
    const found = [];
    const take = ({ turns }) => found.push(turns.map((turn) => names[turn]).join(' ')) > 0;
    const problem = { turnSet, requirements: requirementsOf('FR DFR DR'), starts };
    await searchGoal(problem, { maxLength: 7, take }, testJob());

    const expected = [];
    const followed = problem.requirements.map(({ places }) => places[0]);
    (function extend(places, path) {
      if (String(places) === String(followed)) expected.push(path.join(' '));
      if (String(places) === String(followed) || path.length === 7) return;
      turnSet.turns.forEach((turn, at) => {
        const next = places.map((place) => turn[place]);
        if (names[at][0] === path.at(-1)?.[0] || String(next) === String(places)) return;
        extend(next, [...path, names[at]]);
      });
    })(
      followed.map((sticker) => starts[0][sticker]),
      [],
    );
    expect(expected.length).toBeGreaterThan(5);
    expect(found.toSorted()).toEqual(expected.sort());
  });

  it.each([
    ['R U', "R U R' U R U2 R'", '*', true],
    ['R U', "R' F R' B2 R F' R' B2 R2", '*', false],
    ['R U', "R' F R' B2 R F' R' B2 R2", '* U*:oriented', true],
    ['R2 U2 F2 D2 L2 B2', "R2 U R2 U' R2 U R2 U'", '*', false],
    ['R U F L B', 'D', '*', true],
  ])('knows without a search whether %s can undo %s, for %s', (moveSet, moves, goal, can) => {
    const chain = new StabiliserChain(cube3().turnsOf(moveSet).turnSet, requirementsOf(goal));
    expect(chain.canReach(cube3().effectOf(moves))).toBe(can);
  });
});
