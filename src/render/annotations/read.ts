/** Reads the `arrows` and `labels` options. The element and `toSVG` share them. */

import { readChoice } from '../../core/options.js';
import type { Arrows, Labels } from '../scene.js';

export function readArrows(text: string | null | undefined): Arrows | undefined {
  return text?.trim()
    ? { next: readChoice('arrows', text, ['next', 'none']) === 'next' }
    : undefined;
}

export function readLabels(text: string | null | undefined): Labels | undefined {
  return text?.trim()
    ? { faces: readChoice('labels', text, ['faces', 'none']) === 'faces' }
    : undefined;
}
