import { expect, test } from 'vitest';
import { scramble } from '../../src/api/scramble.js';
import { fto } from '../../src/puzzles/fto/index.js';
import { CORNERS, EDGES, mechanism, TRIANGLES } from '../../src/puzzles/fto/pieces.js';
import { range } from '../../src/util/numbers.js';
import { expectDrawnEvenly } from '../support/even-draws.js';
import { BUILT_TABLES } from '../support/job.js';

test('FTO scrambles show every colour equally often on each kind of piece, and are short', async () => {
  const options = { event: 'fto', seed: 'uniform', tablesUrl: BUILT_TABLES };
  const scrambles = await Promise.all(range(300).map((index) => scramble({ ...options, index })));
  const positions = scrambles.map((moves) => fto.solved().apply(moves));
  const down = mechanism.design.faces.findIndex(({ face }) => face === 'D');
  for (const [kind, classCount] of [
    [CORNERS, 12],
    [EDGES, 12],
    [TRIANGLES, 4],
  ]) {
    // The solver builds D first, so a bias would show there.
    for (const slot of kind.filter((each) => each.some((at) => mechanism.solved[at] === down))) {
      const draws = positions.map(({ colors }) => slot.map((sticker) => colors[sticker]).join());
      const classes = [...new Set(draws)];
      expect(classes).toHaveLength(classCount);
      expectDrawnEvenly(draws, classes);
    }
  }
  expect(scrambles.join(' ').split(' ').length / scrambles.length).toBeLessThan(26.8);
});
