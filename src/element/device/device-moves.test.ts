/** The pace of a smart cube's moves, on a made-up clock. */

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readAlgorithm } from '../../notation/algorithm.js';
import { Player } from '../../player/player.js';
import { Timeline } from '../../player/timeline.js';
import { cubeModel } from '../../puzzles/cube/cube.js';
import { numberedStickers } from '../../puzzles/cube/turning.js';

const model = cubeModel(3);
const FRAME_MS = 16;
const ignore = () => undefined;

function mirror() {
  const timeline = new Timeline(model.solved(), () => numberedStickers(3));
  const listener = {
    onMove: ignore,
    onChange: ignore,
    onSolved: ignore,
    onPlayback: ignore,
    onPicture: ignore,
  };
  const player = new Player(timeline, listener, () => ({ rate: 1, loop: false, animates: true }));
  function report(text) {
    const { moves } = readAlgorithm(model.syntax, text);
    timeline.insert({ moves });
    void player.step(moves.length, { source: 'device' });
  }
  return { player, report };
}

it('is never 200 ms behind moves that come 28 ms apart, and shows every one', () => {
  const anyMove = fc.constantFrom(...Array.from('URFDLB').flatMap((face) => [face, `${face}'`]));
  const property = fc.property(
    fc.array(anyMove, { minLength: 1, maxLength: 120, size: 'max' }),
    (moves) => {
      const { player, report } = mirror();
      let sent = 0;
      for (let now = 0; sent < moves.length || player.needsTime; now += FRAME_MS) {
        // A frame's time counts only for the moves that had come when it began.
        player.advance(FRAME_MS);
        const shown = sent - player.animation.backlog.length;
        if (shown < sent) expect(now + FRAME_MS - 28 * shown).toBeLessThan(200);
        expect(String(player.animation.position)).toBe(
          String(model.solved().apply(moves.slice(0, shown).join(' '))),
        );
        while (sent < moves.length && 28 * sent <= now) report(moves[sent++]);
      }
      expect(String(player.animation.position)).toBe(String(model.solved().apply(moves.join(' '))));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 15 });
});

it.each([0, 28])('turns both sides of a slice at once, %i ms apart, with no jump', (gapMs) => {
  const { player, report } = mirror();
  report('R');
  player.advance(gapMs);
  report("L'");
  const left = [];
  let framesTogether = 0;
  for (; player.turn; player.advance(4)) {
    const { alongside } = player.turn;
    framesTogether += alongside ? 1 : 0;
    left.push((alongside ?? player.turn).progress);
  }
  expect(framesTogether).toBeGreaterThan(10);
  expect(
    Math.max(...left.map((progress, at) => Math.abs(progress - (left[at - 1] ?? 0)))),
  ).toBeLessThan(0.1);
  expect(String(player.animation.position)).toBe(String(model.solved().apply("R L'")));
});

it.each([
  ["R L'", true],
  ['R U', false],
  ['R R', false],
])('shows %s at once: %s', (moves, isTogether) => {
  const { player, report } = mirror();
  report(moves);
  player.advance(20);
  expect(player.turn.alongside !== undefined).toBe(isTogether);
});
