import { describe, expect, test } from 'vitest';
import { expectDrawnEvenly } from '../../../test/support/even-draws.js';
import { testJob } from '../../../test/support/job.js';
import { fto } from '../../puzzles/fto/index.js';
import { CORNERS, EDGES, isInUpTetrad, mechanism, TRIANGLES } from '../../puzzles/fto/pieces.js';
import { CutPosition } from '../../puzzles/shared/cut/model.js';
import { range } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import { randomState, scrambleFto } from './scrambler.js';

function positionOf(permutation) {
  const colors = new Uint8Array(permutation.length);
  permutation.forEach((place, home) => (colors[place] = mechanism.solved[home]));
  return new CutPosition(fto, colors);
}

test.each(range(3))('scramble %i leads to exactly the state that was drawn', async (index) => {
  const moves = await scrambleFto(seededRandom('exact', index), testJob(), 3);
  expect(String(fto.solved().apply(moves, { notation: 'wca' }))).toBe(
    String(positionOf(randomState(seededRandom('exact', index)))),
  );
});

describe('random states', () => {
  const random = seededRandom('uniform');
  const positions = range(3000).map(() => positionOf(randomState(random)));
  const colorsAt = (slots) =>
    positions.map(({ colors }) =>
      slots
        .flat()
        .map((sticker) => colors[sticker])
        .join(),
    );
  const expectEven = (slots, classCount) => {
    const draws = colorsAt(slots);
    const classes = [...new Set(draws)];
    expect(classes).toHaveLength(classCount);
    expectDrawnEvenly(draws, classes);
  };
  const [up, down] = [true, false].map((wanted) =>
    TRIANGLES.filter(([sticker]) => isInUpTetrad(mechanism.solved[sticker]) === wanted),
  );

  test('can be solved', () => {
    for (const position of positions.slice(0, 50)) expect(() => position.validate()).not.toThrow();
  });

  // The first two slots mend the parity, and the last corner the twist.
  test('show every pair of corners equally often', () => expectEven([CORNERS[0], CORNERS[5]], 120));
  test('show every pair of edges equally often', () => expectEven(EDGES.slice(0, 2), 132));
  test('colour the two orbits of triangles independently', () => expectEven([up[0], down[0]], 16));
  test('place the kinds independently', () => expectEven([CORNERS[1], EDGES[11]], 144));
});

test('a seed’s scramble never changes', async () => {
  expect(await scrambleFto(seededRandom('pinned', 1), testJob(), 3)).toBe(
    "B L' R' L' R' B' BL L BL D' BL L BL D' B BL' U B' BR' L' F D' BL B' R'",
  );
});
