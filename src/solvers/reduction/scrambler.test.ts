import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { testJob } from '../../../test/support/job.js';
import { Cube } from '../../puzzles/cube/cube.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { seededRandom } from '../../util/random.js';
import { scrambleByReduction } from './scrambler.js';

test.each([5, 6])('size %i reaches exactly the state that was drawn', async (size) => {
  const moves = await scrambleByReduction(seededRandom('any size'), testJob(), size);
  const drawn = randomCube(seededRandom('any size'), size);
  expect(String(Cube.solved(size).apply(moves))).toBe(String(drawn));
});

test('a seed gives the same scramble for ever', async () => {
  const golden = (size: number) => scrambleByReduction(seededRandom('golden'), testJob(), size);
  expect(await golden(5)).toMatchInlineSnapshot(
    `"2-3Fw L' 3R' 2F' L 2B' L' 2F L 2U 3R 2-4Fw' 2U' Rw D' Uw2 L2 2R D' 2L D 2R2 D' 2L' Dw U' 2R2 2D B U' B' 2D2 B 2D U 2B 2D' B 2R D' B2 Dw L2 2-3Uw 2L' 2-3Uw' 3R F' 2R' F 3R' F' 2R2 F Lw2 F' 2R' F2 2L2 F L2 2B2 F' 2L2 2B2 F 2D2 2R2 U' 3R2 R Uw 2R2 Uw' 3R2 2F' 3U2 2F 3U2 B Uw' 2R R' Dw2 B' L2 R 3F' 3R 2D 3R' 3F Fw2 L' 2L 3F2 L 2F2 L' 3F2 Lw"`,
  );
  expect(
    createHash('sha256')
      .update(await golden(12))
      .digest('hex'),
  ).toMatchInlineSnapshot(`"1687b37ac7998bb5347741357f27e87cd934a27913e9b6738e4540fc79ea60c9"`);
});
