import type { PuzzleKit } from '../../core/puzzle.js';
import { clockModel, readClock } from './clock.js';

/** The keys for single pins lie at the corners of a keyboard's letters. */
const PINS_BY_KEY = {
  U: 'U',
  R: 'R',
  D: 'D',
  L: 'L',
  A: 'ALL',
  Q: 'UL',
  P: 'UR',
  Z: 'DL',
  M: 'DR',
};

const keymap = {
  ...Object.fromEntries(
    Object.entries(PINS_BY_KEY).flatMap(([key, pins]) => [
      [key, `${pins}1+`],
      [`Shift+${key}`, `${pins}1-`],
      [`Alt+${key}`, `${pins}3+`],
    ]),
  ),
  ArrowLeft: 'y2',
  ArrowRight: "y2'",
};

export const kit: PuzzleKit = { model: () => clockModel, read: readClock, keymap };
