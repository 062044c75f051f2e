import { readNumber } from '../core/options.js';
import { warnOfUnknownOptions } from '../core/unknown-options.js';
import { range } from '../util/numbers.js';
import { cellAt, colorOf } from './grid/cell.js';
import { project, type Homography } from './grid/homography.js';
import { findLattices, refit } from './grid/lattice.js';
import { findPatches } from './grid/patches.js';
import { preparePicture, type Picture } from './grid/picture.js';
import { findWindows, holds, type Square } from './grid/window.js';
import { guideSquare } from './guide-square.js';
import { checkPixels, SCAN_SIZE, SCAN_SIZES } from './input.js';
import type { FoundFace, Pixels, Point } from './types.js';

export interface FindFaceOptions {
  /** The cube's size, from 2 to 7. It is found if it is left out. */
  readonly size?: number;
}

const MAX_LATTICES = 12;

function readFace(
  picture: Picture,
  map: Homography,
  { size, left, top }: Square,
): FoundFace | null {
  const cells = range(size * size).map((index) =>
    cellAt(picture, map, [left + (index % size), top + Math.floor(index / size)]),
  );
  if (!cells.every((cell) => cell !== undefined)) return null;
  const cornerAt = (across: number, down: number): Point => {
    const [x, y] = project(map, left - 0.5 + across, top - 0.5 + down);
    return [x * picture.scale, y * picture.scale];
  };
  return {
    size,
    samples: cells.map((cell) => colorOf(picture, cell)),
    corners: [cornerAt(0, 0), cornerAt(size, 0), cornerAt(size, size), cornerAt(0, size)],
  };
}

/**
 * Finds one face of a cube in a picture, and measures its stickers' colours. Gives `null` if
 * there is none.
 *
 * @example
 * const face = findFace(context.getImageData(0, 0, 640, 480), { size: 3 });
 * if (face) console.log(face.samples[4]); // the centre, as [red, green, blue]
 */
export function findFace(pixels: Pixels, options?: FindFaceOptions | null): FoundFace | null {
  warnOfUnknownOptions(options, ['size']);
  const size = readNumber('size', options?.size, SCAN_SIZE);
  checkPixels(pixels);
  const picture = preparePicture(pixels);
  const best = findLattices(findPatches(picture))
    .slice(0, MAX_LATTICES)
    .flatMap((lattice) => findWindows(picture, lattice, size ? [size] : SCAN_SIZES))
    .sort((a, b) => b.evidence - a.evidence)
    .at(0);
  if (!best) return null;
  const members = best.lattice.members.filter(({ cell }) => holds(best, ...cell));
  return readFace(picture, refit(best.lattice, members).map, best);
}

/** Measures whatever fills the guide square, for a face in which no grid can be found. */
export function readGuideSquare(pixels: Pixels, size: number): FoundFace | null {
  const picture = preparePicture(pixels);
  const [[left, top], [right]] = guideSquare(picture.width, picture.height);
  const pitch = (right - left) / size;
  return readFace(picture, [pitch, 0, left + pitch / 2, 0, pitch, top + pitch / 2, 0, 0, 1], {
    size,
    left: 0,
    top: 0,
  });
}
