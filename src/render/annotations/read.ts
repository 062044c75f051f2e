import { readChoice } from '../../core/options.js';
import type { Arrows, Labels } from '../scene.js';

export function readArrows(text: string | undefined): Arrows | undefined {
  if (!text?.trim()) return undefined;
  const next = readChoice('arrows', text, ['next', 'none']) === 'next';
  return { next, hidesOwn: !next, list: [] };
}

export function readLabels(text: string | undefined): Labels | undefined {
  if (!text?.trim()) return undefined;
  const faces = readChoice('labels', text, ['faces', 'none']) === 'faces';
  return { faces, colors: false, texts: new Map() };
}
