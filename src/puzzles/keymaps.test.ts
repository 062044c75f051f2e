import { expect, test } from 'vitest';
import { loadKit } from '../registry/puzzles.js';

test.each(['square1', 'clock', 'fto'])('each of a %s’s own keys makes a move', async (id) => {
  const kit = await loadKit(id);
  const solved = kit.model().solved();
  const idle = Object.entries(kit.keymap).filter(
    ([, moves]) => String(solved.apply(moves)) === String(solved),
  );
  expect(Object.keys(kit.keymap).length).toBeGreaterThan(5);
  expect(idle).toEqual([]);
});
