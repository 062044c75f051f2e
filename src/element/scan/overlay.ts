/** What is drawn over the camera's picture, and of the faces that were taken. */

import { html, svg, type TemplateResult } from 'lit';
import { guideSquare } from '../../scan/guide-square.js';
import type { Point, ScannedFace } from '../../scan/types.js';
import { range } from '../../util/numbers.js';
import type { Sighting } from './viewfinder.js';

/** Paths about the origin, in a square of side 100. Each is the way that the face on show moves. */
const ARROWS = {
  up: 'M0 24V-24m-12 12 12-12 12 12',
  left: 'M24 0H-24m12-12-12 12 12 12',
  'left-then-up': 'M24 18H-12V-24m-12 12 12-12 12 12',
};
export type Arrow = keyof typeof ARROWS;

function gridPath([a, b, c, d]: readonly Point[], size: number): string {
  const along = (from: Point, to: Point, line: number): string =>
    from.map((start, axis) => (start + ((to[axis] - start) * line) / size).toFixed(1)).join(' ');
  return range(size + 1)
    .map(
      (line) =>
        `M${along(a, b, line)}L${along(d, c, line)}M${along(a, d, line)}L${along(b, c, line)}`,
    )
    .join('');
}

/** The grid that was found, or else the guide square; and the way to turn, until a new face shows. */
export function overlay(
  { pixels, face, hint }: Sighting,
  guideSize: number,
  arrow?: Arrow,
): TemplateResult {
  const { width, height } = pixels;
  const isNew = hint === 'scan.hold';
  const grid = gridPath(face?.corners ?? guideSquare(width, height), face?.size ?? guideSize);
  const place = `translate(${width / 2} ${height / 2}) scale(${Math.min(width, height) / 130})`;
  return html`<svg viewBox="0 0 ${width} ${height}">
    ${svg`<path class=${face ? (isNew ? 'grid found new' : 'grid found') : 'grid'} d=${grid} />`}
    ${arrow && !isNew ? svg`<path class="arrow" transform=${place} d=${ARROWS[arrow]} />` : undefined}
  </svg>`;
}

export function thumbnail({ size, samples }: ScannedFace): TemplateResult {
  const stickers = samples.map(
    (rgb, at) =>
      svg`<rect x=${(at % size) + 0.05} y=${Math.floor(at / size) + 0.05} width="0.9" height="0.9" rx="0.12" fill="rgb(${rgb.join(' ')})" />`,
  );
  return html`<svg viewBox="0 0 ${size} ${size}" aria-hidden="true">${stickers}</svg>`;
}
