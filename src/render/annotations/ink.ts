/** The look that all annotations share: dark shapes with a light halo, which show on any sticker. */

import { transform, type Matrix } from '../../geometry/plane.js';
import type { Vec2 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { outline, outset, type Graphics, type Path, type Text } from '../svg/picture.js';

export const INK = '#111';
export const HALO = '#fff';

const BADGE_CORNERS = 24;
const BADGE_HALO = 0.12;

export function withHalo(d: string, radius: number, fill = INK): Path[] {
  return d ? [outset(d, HALO, radius), { d, fill }] : [];
}

/** Text that fits the unit circle, which `matrix` places. */
export function fittedText(text: string, [a, b, c, d, x, y]: Matrix, fill: string): Text {
  // Fonts cannot be measured without a DOM. A bold capital is about 0.7 wide and high.
  const size = 2 / Math.hypot(0.7 * Array.from(text).length, 1.2);
  return { text, fill, matrix: [a * size, b * size, c * size, d * size, x, y] };
}

/** Light text on a dark disc: the unit circle, which `matrix` places. */
export function badge(text: string, matrix: Matrix): Graphics {
  const [a, b, c, d] = matrix;
  const rim = range(BADGE_CORNERS).map((corner): Vec2 => {
    const angle = (2 * Math.PI * corner) / BADGE_CORNERS;
    return transform([Math.cos(angle), Math.sin(angle)], matrix);
  });
  const paths = withHalo(outline(rim), BADGE_HALO * Math.sqrt(Math.abs(a * d - b * c)));
  return [...paths, fittedText(text, matrix, HALO)];
}

/** Places the unit circle in a picture, upright. */
export function circleAt([x, y]: Vec2, radius: number): Matrix {
  return [radius, 0, 0, radius, x, y];
}
