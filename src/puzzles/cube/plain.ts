import { CubeError } from '../../core/errors.js';
import { Cube } from './cube.js';
import { readPlainFacelets } from './formats/facelets.js';

/** Reads what `String(cube)` wrote: all that a worker needs, with none of the other formats. */
export function readPlainCube(text: string): Cube {
  const stickers = readPlainFacelets(text);
  if (!stickers) throw new CubeError('invalid-state', 'Expected 6·N² of the letters URFDLB.');
  return new Cube(stickers);
}
