import { expect, test } from 'vitest';
import { testJob } from '../../../test/support/job.js';
import { scramble } from '../../api/scramble.js';
import { Cube } from '../../puzzles/cube/cube.js';
import { CORNER_FACES, cornerSlots, placementOf } from '../../puzzles/cube/orbits.js';
import { range, sum } from '../../util/numbers.js';
import { stateOf } from './coordinates.js';
import { scramble2x2 } from './scrambler.js';

const stateAfter = (moves) => stateOf(Cube.solved(2).apply(moves).stickers);

test('a seed fixes the scramble', async () => {
  expect(await scramble({ size: 2, seed: 'golden' })).toMatchInlineSnapshot(
    `"R2 U R F2 U2 R U2 R2 U' R' U'"`,
  );
  expect(await scramble({ size: 2, seed: 'golden', index: 1 })).toMatchInlineSnapshot(
    `"F2 R2 U' F' R2 U' F2 R2 U2 R' U'"`,
  );
});

test('a state within three moves is drawn again, and one of four is written as eleven', async () => {
  const draws = ['', 'R', 'R U F', 'R U F R'].flatMap(stateAfter);
  const moves = await scramble2x2(() => draws.shift(), testJob(), 2);
  expect(stateAfter(moves)).toEqual(stateAfter('R U F R'));
  expect(moves.split(' ')).toHaveLength(11);
});

test('eleven turns put each corner in each place and twist equally often', async () => {
  const [draws, outcomes] = [1050, 21];
  const counts = range(8).map(() => new Map());
  for (let draw = 0; draw < draws; draw++) {
    const moves = await scramble({ size: 2, seed: 'uniform', index: draw });
    expect(`${moves} `).toMatch(/^(([URF])['2]? (?!\2)){11}$/);
    const { stickers } = Cube.solved(2).apply(moves);
    const { pieces, twists } = placementOf(stickers, cornerSlots(2), CORNER_FACES);
    counts.forEach((seen, slot) => {
      const outcome = 3 * pieces[slot] + twists[slot];
      seen.set(outcome, (seen.get(outcome) ?? 0) + 1);
    });
  }
  const moving = counts.filter((seen) => seen.size > 1);
  expect(moving.map((seen) => seen.size)).toEqual(Array(7).fill(outcomes));
  const expected = draws / outcomes;
  for (const seen of moving) {
    const chiSquare = sum([...seen.values()].map((count) => (count - expected) ** 2 / expected));
    // With 20 degrees of freedom, chance passes this once in a thousand.
    expect(chiSquare).toBeLessThan(45.3);
  }
});
