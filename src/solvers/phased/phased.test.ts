import { describe, expect, test } from 'vitest';
import { testJob } from '../../../test/support/job.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { seededRandom } from '../../util/random.js';
import { solvePhased } from './index.js';

describe('solutions', () => {
  test.each([4, 5, 6, 7, 8, 9, 10])('a random cube of size %i', async (size) => {
    const cube = randomCube(seededRandom('phased', size), size).apply('x y');
    const { moves } = await solvePhased(cube, { timeMs: 0 }, testJob());
    expect(cube.apply(moves).isSolved).toBe(true);
  });
});
