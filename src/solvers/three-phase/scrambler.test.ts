import { expect, test } from 'vitest';
import { BUILT_TABLES } from '../../../test/support/job.js';
import { scramble } from '../../api/scramble.js';
import { Cube } from '../../puzzles/cube/cube.js';
import { randomCube } from '../../puzzles/cube/random-stickers.js';
import { seededRandom } from '../../util/random.js';

const ROTATIONS = ['', 'x', 'x2', "x'", 'z', "z'"].flatMap((tip) =>
  ['', 'y', 'y2', "y'"].map((spin) => `${tip} ${spin}`),
);

test('a seed fixes the scramble', async () => {
  const moves = await scramble({ size: 4, seed: 'golden', tablesUrl: BUILT_TABLES });
  expect(moves).toMatchInlineSnapshot(
    `"U' D' R' B2 L' F R D' L R' D2 B2 D2 F2 R' D2 L2 R B2 F' Uw2 R2 Rw2 F' Rw2 Uw2 R B R' B' Uw2 L' D Uw' Rw2 Uw' B Fw' L F2 Fw2 Uw Rw2 Fw"`,
  );
});

test.each([0, 1, 2, 3])('scramble %i leads to the very state that was drawn', async (index) => {
  const drawn = randomCube(seededRandom('four', index), 4);
  const moves = await scramble({ size: 4, seed: 'four', index, tablesUrl: BUILT_TABLES });
  expect(`${moves} `).toMatch(/^(([URF]w|[URFDLB])['2]? ){38,48}$/);
  const scrambled = Cube.solved(4).apply(moves);
  expect(ROTATIONS.map((rotation) => String(scrambled.apply(rotation)))).toContain(String(drawn));
});
