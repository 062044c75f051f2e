import { expect, test } from 'vitest';
import { SOLVED_CUBIES } from '../../../puzzles/cube/cubies.js';
import { range } from '../../../util/numbers.js';
import { DepthSearch } from './depth-search.js';

test.each([
  [17, []],
  [18, [...range(500), ...range(500), ...range(500)]],
])('depth %i is ruled out only by an exhaustive pass', async (depth, speculated) => {
  const searched = { true: [], false: [] };
  const worker = {
    async search({ prefixes, isSpeculative }) {
      searched[isSpeculative].push(...prefixes);
      return { priority: new Float32Array(prefixes.length) };
    },
  };
  const search = new DepthSearch(SOLVED_CUBIES, depth, Uint32Array.from(range(500)), 2);
  const fractions = [];
  const onBatch = () => {
    fractions.push(search.fraction);
    if (search.isFinished) expect(searched.false).toHaveLength(500);
  };
  await Promise.all(range(2).map(() => search.runOn(worker, undefined, onBatch)));
  expect(searched).toEqual({ true: speculated, false: range(500) });
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});
