/** The guide's commands, for `Commands.run`. */

import { clearPaint, startPainting } from '../paint/commands.js';
import type { Command } from '../state/store.js';
import type { Step } from './steps.js';

/** Slower than playback, since it is to be copied. */
const REPLAY_MS = 1100;

/** Shows the step's turn, and leaves the cursor where it is. */
export function replay({ kind, move }: Step): Command {
  return ({ state, host }) => {
    const player = state.current?.player;
    if (!player) return;
    const { timeline, animation } = player;
    player.pause();
    animation.jumpTo(timeline.positionAt(timeline.cursor + (kind === 'undo' ? 1 : 0)));
    void animation.enqueue({ moves: [move], from: 0, msPerMove: () => REPLAY_MS });
    host.requestFrame();
  };
}

/** The first stroke makes the position at the cursor the new start. Until then the steps are kept. */
export const correctStickers: Command = (store) => {
  store.state.current?.player.pause();
  store.patch({ camera: undefined, paintFace: undefined });
  startPainting(store);
};

export const resumeSteps: Command = (store) =>
  store.patch({ camera: undefined, paintableSegments: undefined });

export const startAgain: Command = (store) => {
  correctStickers(store);
  clearPaint(store);
};
