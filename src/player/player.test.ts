import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { readAlgorithm } from '../notation/algorithm.js';
import { cubeModel } from '../puzzles/cube/cube.js';
import { numberedStickers } from '../puzzles/cube/turning.js';
import { Player } from './player.js';
import { Timeline } from './timeline.js';

const model = cubeModel(3);
const MOVE_MS = 360;
const insertion = (text) => ({ moves: readAlgorithm(model.syntax, text).moves });
const after = (text) => String(model.solved().apply(text));

function playerOf(text, settings = {}) {
  const timeline = new Timeline(model.solved(), () => numberedStickers(3));
  timeline.insert(insertion(text));
  const log = [];
  const listener = {
    onMove: (move) => log.push(model.syntax.write(move)),
    onChange: (source) => log.push(source),
    onSolved: () => log.push('solved'),
    onPlayback: (event) => log.push(event),
    onPicture() {},
  };
  const player = new Player(timeline, listener, () => ({
    rate: 1,
    loop: false,
    animates: true,
    ...settings,
  }));
  return { player, timeline, log, listener };
}

function makeMoves(player, text, source) {
  const made = insertion(text);
  player.timeline.insert(made);
  return player.step(made.moves.length, { source });
}

describe('playback', () => {
  it('changes the model as each turn starts, and the picture as it ends', () => {
    const { player, timeline } = playerOf('R U');
    player.play();
    player.advance(MOVE_MS / 2);
    expect([timeline.cursor, String(player.animation.position), player.turn.progress]).toEqual([
      1,
      after(''),
      0.5,
    ]);
    player.advance(MOVE_MS);
    expect([timeline.cursor, String(player.animation.position)]).toEqual([2, after('R')]);
  });

  it('makes many moves in one frame at a high rate, with one change', () => {
    const { player, log } = playerOf("R U U' R'", { rate: 10_000 });
    player.play();
    player.advance(16);
    player.advance(16);
    expect(log).toEqual(['play', 'R', 'U', "U'", "R'", 'playback', 'solved', 'pause', 'ended']);
  });

  it('makes a bounded number of moves in a frame at any rate, and still gets to the end', () => {
    const { player, timeline } = playerOf('(R U)50000', { rate: 1e9 });
    player.play();
    let most = 0;
    while (!player.paused) {
      const before = timeline.cursor;
      player.advance(16);
      most = Math.max(most, timeline.cursor - before);
    }
    expect(most).toBeLessThanOrEqual(8192);
    expect([player.ended, String(player.animation.position)]).toEqual([true, after('(R U)50000')]);
  });

  it('lets a listener pause at any of the few moves in a frame', () => {
    const { player, timeline, listener } = playerOf('R U F D L B', { rate: 100 });
    listener.onMove = (_, index) => index === 1 && player.pause();
    player.play();
    player.advance(100);
    expect(timeline.cursor).toBe(2);
  });

  it('tells of a listener’s move after the moves that prompted it', () => {
    const { player, log, listener } = playerOf('');
    const { onMove } = listener;
    listener.onMove = (move, index) => (
      onMove(move),
      index === 0 && makeMoves(player, 'F', 'keyboard')
    );
    void makeMoves(player, "R R'", 'script');
    expect(log).toEqual(['R', "R'", 'script', 'F', 'keyboard']);
  });

  it('rests at each end of a loop', () => {
    const { player, log } = playerOf('R', { loop: true });
    player.play();
    for (let step = 0; step < 12; step++) player.advance(MOVE_MS / 2);
    expect(log).toEqual(['play', 'R', 'playback', 'seek', 'R', 'playback']);
  });

  it('hurries to catch up with moves that queue', () => {
    const { player } = playerOf('');
    for (const move of 'RUFDLB') void makeMoves(player, move, 'script');
    player.advance(2.5 * MOVE_MS);
    expect([player.needsTime, String(player.animation.position)]).toEqual([
      false,
      after('R U F D L B'),
    ]);
  });
});

describe('the timeline', () => {
  it('agrees with playing from the start, after any seeks and insertions', () => {
    const step = fc.tuple(fc.nat(3000), fc.constantFrom('', 'F', "(R U' M)150"));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
        const { timeline } = playerOf('(L D2 x)700');
        for (const [cursor, text] of steps) {
          timeline.cursor = cursor;
          if (text) timeline.insert(insertion(text));
          const done = timeline.moves.slice(0, timeline.cursor);
          expect(String(timeline.position)).toBe(String(model.play(model.solved(), done)));
          expect(timeline.identitiesAt(timeline.cursor)).toEqual(
            timeline.carried(numberedStickers(3), done),
          );
        }
      }),
      { seed: 3, numRuns: 30 },
    );
  });

  it('seeks anywhere in 70,000 moves by playing at most 2,048', () => {
    const { timeline } = playerOf('(R U F D L)14000');
    const play = vi.spyOn(model, 'play');
    for (const cursor of [69_000, 1, 35_791, 12_345]) {
      play.mockClear();
      timeline.cursor = cursor;
      expect(play.mock.calls.flatMap(([, moves]) => moves).length).toBeLessThanOrEqual(2048);
    }
    play.mockRestore();
  });
});
