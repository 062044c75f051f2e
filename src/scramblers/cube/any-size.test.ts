import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { testJob } from '../../../test/support/job.js';
import { scramble } from '../../catalog/scramble.js';
import { seededRandom } from '../../core/random.js';
import { Cube } from '../../puzzles/cube/cube.js';
import { scrambleAnySize } from './any-size.js';
import { randomCube } from './random-stickers.js';

test.each([5, 6, 11])('size %i reaches exactly the state that was drawn', async (size) => {
  const moves = await scrambleAnySize(seededRandom('any size'), testJob(), size);
  const drawn = randomCube(seededRandom('any size'), size);
  expect(String(Cube.solved(size).apply(moves))).toBe(String(drawn));
});

test('a seed gives the same scramble in a worker as here', async () => {
  const moves = await scramble({ size: 5, method: 'random-state', seed: 'golden' });
  expect(moves).toBe(await scrambleAnySize(seededRandom('golden'), testJob(), 5));
});

test('a seed gives the same scramble for ever', async () => {
  const golden = (size: number) => scrambleAnySize(seededRandom('golden'), testJob(), size);
  expect(await golden(5)).toMatchInlineSnapshot();
  expect(createHash('sha256').update(await golden(12)).digest('hex')).toMatchInlineSnapshot();
});
