/** Checks what the scanner is given, since JavaScript callers can pass anything. */

import { CubeError } from '../core/errors.js';
import { tooLarge } from '../core/limits.js';
import type { NumberRule } from '../core/options.js';
import type { Pixels, ScannedFace } from './types.js';

export const SCAN_SIZES: readonly number[] = [2, 3, 4, 5, 6, 7];
const MAX_PIXELS = 2 ** 27;

export const SCAN_SIZE: NumberRule = {
  expected: 'a whole number from 2 to 7',
  accepts: (size) => SCAN_SIZES.includes(size),
};

export function checkPixelCount(width: number, height: number): void {
  if (width * height > MAX_PIXELS) throw tooLarge('The picture has too many pixels', MAX_PIXELS);
}

export function checkPixels(pixels: unknown): void {
  const { data, width = 0, height = 0 } = (pixels ?? {}) as Partial<Pixels>;
  if (![width, height].every((length) => Number.isInteger(length) && length > 0)) {
    throw new CubeError('invalid-image', 'A picture needs a width and a height, in whole pixels.');
  }
  checkPixelCount(width, height);
  if (data?.length !== 4 * width * height) {
    const message = `A picture of ${width}×${height} needs ${4 * width * height} bytes of RGBA data.`;
    throw new CubeError('invalid-image', message);
  }
}

function isColor(sample: unknown): boolean {
  const channels = (sample ?? []) as ArrayLike<unknown>;
  return [channels[0], channels[1], channels[2]].every(
    (value) => typeof value === 'number' && value >= 0 && value <= 255,
  );
}

function faultOf(face: unknown, firstSize: number | undefined): string | undefined {
  if (face == null) return 'is missing';
  const { size = 0, samples } = face as Partial<ScannedFace>;
  if (!SCAN_SIZE.accepts(size)) return `needs a size that is ${SCAN_SIZE.expected}`;
  if (size !== firstSize) return `is of size ${size}, unlike the first`;
  if (!Array.isArray(samples) || samples.length !== size ** 2) return `needs ${size ** 2} samples`;
  if (!Array.from(samples).every(isColor)) return 'needs samples of three numbers from 0 to 255';
  return undefined;
}

export function checkFaces(faces: unknown): void {
  if (!Array.isArray(faces) || faces.length !== 6) {
    throw new CubeError('invalid-state', 'A scan needs an array of six faces.');
  }
  for (const [index, face] of faces.entries()) {
    const fault = faultOf(face, (faces[0] as Partial<ScannedFace> | null)?.size);
    if (fault) throw new CubeError('invalid-state', `Face ${index + 1} ${fault}.`);
  }
}
