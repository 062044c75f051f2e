import { describe, expect, it } from 'vitest';
import { testJob } from '../../../test/support/job.js';
import { expectStages, lastLayers, randomCubes } from '../../../test/support/methods.js';
import { Cube } from '../../puzzles/cube/index.js';
import { CMLL } from './algorithms.js';
import { recogniseCmll, solveRoux } from './index.js';

const CHECKS = ['first-block', 'second-block', 'cmll', 'l6e'].map(
  (goal) => (cube) => cube.matches(goal),
);

describe('roux', () => {
  it.each(['fixed', 'any'])('meets each stage’s goal, with the hold %s', async (hold) => {
    for (const cube of randomCubes(hold === 'any' ? 2 : 5)) {
      const solution = await solveRoux(cube, { hold }, testJob());
      expectStages(cube, solution, CHECKS);
      expect(solution.stages[1].moves).toMatch(/^[RrMU2' ]*$/);
      expect(solution.stages[3].moves).toMatch(/^[MU2' ]*$/);
      expect(solution.length).toBeLessThan(52);
    }
  });

  it('names the corners’ case', async () => {
    const { stages } = await solveRoux(Cube.solved().apply("R U2 R' U' R U' R'"), {}, testJob());
    expect(stages.map(({ name }) => name)[2]).toBe('CMLL S left bar');
  });

  it('has one algorithm for each of the 42 cases, and uses them all', () => {
    const cases = lastLayers({ hasEdges: false }).map((position) => recogniseCmll(position).name);
    expect(cases).toHaveLength(648);
    expect(new Set(cases)).toEqual(new Set([undefined, ...Object.keys(CMLL)]));
    expect(Object.keys(CMLL)).toHaveLength(42);
  });
});
