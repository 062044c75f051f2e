import type { PuzzleKit } from '../../core/puzzle.js';
import { cutKit } from '../shared/cut/kit.js';
import { CutModel } from '../shared/cut/model.js';
import { checkSolvable, FRONT, mechanism } from './pieces.js';

export const fto = new CutModel(mechanism, checkSolvable);

/** The back faces' keys lie at the left and the right of a keyboard. */
const keymap = {
  Q: 'BL',
  'Shift+Q': "BL'",
  P: 'BR',
  'Shift+P': "BR'",
  Z: 'T',
  'Shift+Z': "T'",
  ArrowUp: 'Rv',
  ArrowDown: "Rv'",
};

export const kit: PuzzleKit = { ...cutKit(fto, FRONT), keymap };
