import { invalidOption } from '../../core/options.js';
import { PALETTE, POSITIVE_FACES } from './faces.js';
import { orientationWith, type Orientation } from './orientations.js';
import type { CubeState } from './state.js';
import { carryStickers, solvedStickers } from './turning.js';

const ROTATION = /([xyz])([23]?)(['’′]?)/g;

function orientationFromColors(text: string): Orientation | undefined {
  const faces = text.split(/[\s,]+/).map((word) => PALETTE.findIndex(({ name }) => name === word));
  return faces.length === 2 ? orientationWith(faces[0], faces[1]) : undefined;
}

function orientationFromRotations(text: string): Orientation | undefined {
  if (text.replace(ROTATION, '').trim() !== '') return undefined;
  const rotations = Array.from(text.matchAll(ROTATION), ([, axis, count, prime]) => ({
    face: POSITIVE_FACES['xyz'.indexOf(axis)],
    outer: 1,
    inner: 1,
    amount: Number(count || 1) * (prime ? -1 : 1),
  }));
  // A cube of size 1 is its six centres.
  const colors = solvedStickers(1);
  carryStickers(colors, 1, rotations);
  return [...colors];
}

/** Each face's swatch: from the colours that were typed, else from the `orientation` option. */
export function recolor(cube: CubeState, orientation: string | undefined): Orientation | undefined {
  if (orientation === undefined) return cube.scheme;
  const text = orientation.trim().toLowerCase();
  const colors = orientationFromColors(text) ?? orientationFromRotations(text);
  if (colors) return cube.scheme ?? colors;
  const expected = 'two neighbouring colours (“yellow red”) or rotations (“z2”)';
  throw invalidOption('orientation', orientation, expected);
}
