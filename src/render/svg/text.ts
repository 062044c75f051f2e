import type { Matrix } from '../../geometry/plane.js';
import type { Attributes, Text } from './picture.js';

/**
 * Text is set large and scaled down, since browsers round or refuse tiny font sizes. `baseline`
 * centres capitals, where SVG editors would ignore `dominant-baseline`.
 */
export const FONT = {
  size: 100,
  baseline: 36,
  halo: 16,
  weight: 700,
  family: 'system-ui, sans-serif',
};

/** The transform for text that is set at the font's size. */
export function fontMatrix({ matrix: [a, b, c, d, x, y] }: Text): Matrix {
  return [a / FONT.size, b / FONT.size, c / FONT.size, d / FONT.size, x, y];
}

export function textAttributes(text: Text): Attributes {
  const matrix = fontMatrix(text).map((value) => Number(value.toFixed(6)));
  return {
    transform: `matrix(${matrix.join(' ')})`,
    y: FONT.baseline,
    fill: text.fill,
    'font-family': FONT.family,
    'font-size': FONT.size,
    'font-weight': FONT.weight,
    'text-anchor': 'middle',
    ...(text.halo && { stroke: text.halo, 'stroke-width': FONT.halo, 'paint-order': 'stroke' }),
  };
}
