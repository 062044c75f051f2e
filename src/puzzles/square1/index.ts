import type { PuzzleKit } from '../../core/puzzle.js';
import { readSquare1, square1Model } from './square1.js';

const keymap = {
  U: '(1,0)',
  'Shift+U': '(-1,0)',
  'Alt+U': '(3,0)',
  D: '(0,1)',
  'Shift+D': '(0,-1)',
  'Alt+D': '(0,3)',
  R: '/',
  '/': '/',
  'Shift+/': '/',
};

export const kit: PuzzleKit = { model: () => square1Model, read: readSquare1, keymap };
