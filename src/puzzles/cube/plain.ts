import { CubeError } from '../../core/errors.js';
import { BLANK } from '../../geometry/shape.js';
import { Cube } from './cube.js';
import { readPlainFacelets } from './formats/facelets.js';
import { CORNER_FACES, cornerSlots, placementOf } from './orbits.js';
import { sizeOfStickers } from './size.js';

/** With several impossible corners, plain facelets may be another layout, such as a net's rows. */
export function looksMisordered(stickers: Uint8Array): boolean {
  const { pieces } = placementOf(stickers, cornerSlots(sizeOfStickers(stickers)), CORNER_FACES);
  return !stickers.includes(BLANK) && pieces.filter((piece) => piece < 0).length > 1;
}

/** Whether `readPlainCube` reads this text just as `Cube.from` does. */
export function isPlainState(text: string): boolean {
  const stickers = readPlainFacelets(text);
  return stickers !== undefined && !looksMisordered(stickers);
}

/** Reads what `String(cube)` wrote: all that a worker needs, with none of the other formats. */
export function readPlainCube(text: string): Cube {
  const stickers = readPlainFacelets(text);
  if (!stickers) throw new CubeError('invalid-state', 'Expected 6·N² of the letters URFDLB.');
  return new Cube(stickers);
}
