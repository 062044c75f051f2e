import { CubeError } from '../../../core/errors.js';
import { checkText } from '../../../core/limits.js';
import type { StateOptions } from '../../../core/puzzle.js';
import { Cube } from '../cube.js';
import { readPlainFacelets } from './facelets.js';

/** Reads a cube from text in any state format. */
export function readCube(text: string, options: StateOptions = {}): Cube {
  const stickers = !options.faceOrder && readPlainFacelets(checkText(text, 'invalid-state'));
  if (!stickers) throw new CubeError('invalid-state', 'Expected 6·N² of the letters URFDLB.');
  return new Cube(stickers);
}
