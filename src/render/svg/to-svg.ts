import type { Position } from '../../core/puzzle.js';
import { overlayOf } from '../annotations/index.js';
import * as readers from '../options/index.js';
import { writeSVG, type SVGOptions } from './write-svg.js';

export type { SVGOptions };

/**
 * A picture of a position, as SVG markup. It needs no DOM.
 *
 * @example
 * const markup = toSVG(Cube.solved(3).apply("R U R' U R U2 R'"), { view: 'last-layer', mask: 'oll' });
 */
export function toSVG(position: Position, options: SVGOptions = {}): string {
  return writeSVG(position, options, {}, { ...readers, overlayOf });
}
