import { describe, expect, it } from 'vitest';
import { expectStages, lastLayers, randomCubes } from '../../../test/support/methods.js';
import { testJob } from '../../../test/support/job.js';
import { Cube } from '../../puzzles/cube/index.js';
import { OLL, PLL } from './algorithms.js';
import { recogniseOll, recognisePll, solveCfop } from './index.js';

const PAIRS = ['FR DFR', 'FL DFL', 'BL DBL', 'BR DBR'];
const pairsAtLeast = (count) => (cube) =>
  cube.matches('cross') && PAIRS.filter((pair) => cube.matches(pair)).length >= count;
const CHECKS = [
  ...[0, 1, 2, 3, 4].map(pairsAtLeast),
  (cube) => cube.matches('oll'),
  (cube) => cube.isSolved,
];

describe('cfop', () => {
  it.each(['fixed', 'any'])('meets each stage’s goal, with the hold %s', async (hold) => {
    for (const cube of randomCubes(hold === 'any' ? 2 : 8)) {
      const solution = await solveCfop(cube, { hold }, testJob());
      expectStages(cube, solution, CHECKS);
      expect(solution.length).toBeLessThan(66);
    }
  });

  it('names the last layer’s cases', async () => {
    const cube = Cube.solved().apply(`z2 (${OLL[27]} ${PLL.T})'`);
    const { stages, moves } = await solveCfop(cube, {}, testJob());
    expect(stages.slice(-2).map(({ name }) => name)).toEqual(['OLL 27', 'PLL T']);
    expect(moves).toBe(`${OLL[27]} ${PLL.T}`);
    expect((await solveCfop(Cube.solved().apply('U'), {}, testJob())).moves).toBe("U'");
  });

  it('has one algorithm for each of the 57 orientations, and uses them all', () => {
    const cases = lastLayers({ isPermuted: false }).map((position) => recogniseOll(position).name);
    expect(cases).toHaveLength(216);
    expect(new Set(cases)).toEqual(new Set([undefined, ...Object.keys(OLL)]));
    expect(Object.keys(OLL)).toHaveLength(57);
  });

  it('has one algorithm for each of the 21 permutations, and uses them all', () => {
    const cases = lastLayers({ isTwisted: false }).map((position) => recognisePll(position).name);
    expect(cases).toHaveLength(288);
    expect(new Set(cases)).toEqual(new Set([undefined, ...Object.keys(PLL)]));
    expect(Object.keys(PLL)).toHaveLength(21);
  });
});
