import type { Point } from './types.js';

/** Of the picture's shorter side. */
const GUIDE_SHARE = 0.6;

/** The corners of the square in which a person is asked to hold the face, clockwise. */
export function guideSquare(width: number, height: number): Point[] {
  const reach = (GUIDE_SHARE * Math.min(width, height)) / 2;
  const [left, right] = [width / 2 - reach, width / 2 + reach];
  const [top, bottom] = [height / 2 - reach, height / 2 + reach];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}
