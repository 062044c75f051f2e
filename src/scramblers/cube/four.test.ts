import { expect, test } from 'vitest';
import { BUILT_TABLES, testJob } from '../../../test/support/job.js';
import { scramble } from '../../catalog/scramble.js';
import { seededRandom } from '../../core/random.js';
import { Cube } from '../../puzzles/cube/cube.js';
import { scrambleFour } from './four.js';
import { randomCube } from './random-stickers.js';

const ROTATIONS = ['', 'x', 'x2', "x'", 'z', "z'"].flatMap((tip) =>
  ['', 'y', 'y2', "y'"].map((spin) => `${tip} ${spin}`),
);

test('a seed fixes the scramble', async () => {
  const moves = await scramble({ size: 4, seed: 'golden', tablesUrl: BUILT_TABLES });
  expect(moves).toMatchInlineSnapshot();
});

test.each([0, 1, 2, 3])('scramble %i leads to the very state that was drawn', async (index) => {
  const drawn = randomCube(seededRandom('four', index), 4);
  const moves = await scrambleFour(seededRandom('four', index), testJob(), 4);
  expect(`${moves} `).toMatch(/^(([URF]w|[URFDLB])['2]? ){38,48}$/);
  const scrambled = Cube.solved(4).apply(moves);
  expect(ROTATIONS.map((rotation) => String(scrambled.apply(rotation)))).toContain(String(drawn));
});
