/** One face at a time, large enough for a finger, with how to turn the puzzle to reach it. */

import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Position } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import type { Vec2 } from '../../geometry/vector.js';
import { BLANK_COLOR } from '../../render/mark-style.js';
import { button } from '../controls/widgets.js';
import { paint, showFace } from './commands.js';
import { centreOf, colorsOf } from './editing.js';
import { faceOutlines } from './face-geometry.js';
import { tourOf, type TourStop } from './face-tour.js';
import type { PaintView } from './view.js';

/** Beyond a 10x10, no phone has room for a face either. */
const MOST_STICKERS_ON_A_FACE = 100;
const STICKER_PIXELS = 48;
const LEAST_FACE_PIXELS = 160;

function boxAround(points: readonly Vec2[]): [left: number, top: number, ...size: Vec2] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

function facePicture(view: PaintView, face: number, outlined: readonly number[]): TemplateResult {
  const { commands, timeline, names, shown, t } = view;
  const { shape } = timeline.model;
  const colors = colorsOf(timeline.position);
  const outlines = faceOutlines(shape, face);
  const first = face * outlines.length;
  const pointsOf = (sticker: number): string => outlines[sticker - first].join(' ');
  const stickerView = (_: unknown, place: number): TemplateResult => {
    const sticker = first + place;
    const color = names.at(colors[sticker]) ?? view.blankName;
    return svg`<polygon
      part="sticker"
      role="button"
      aria-label=${t('paint.sticker', { face: shape.palette[face].face, number: place + 1, color })}
      points=${pointsOf(sticker)}
      fill=${shown.at(colors[sticker]) ?? BLANK_COLOR}
      @click=${() => commands.run(paint([sticker, commands.store.settings.paintColor]))}
    />`;
  };
  const marks = outlined
    .filter((sticker) => sticker - first in outlines)
    .map((sticker) => svg`<polygon class="outlined" points=${pointsOf(sticker)} />`);
  return html`<svg viewBox=${boxAround(outlines.flat()).join(' ')}>
    ${outlines.map(stickerView)}${marks}
  </svg>`;
}

/** A cue leads on from the face before. A face that was reached another way must be found afresh. */
function cueOf(
  { commands, timeline, names, t }: PaintView,
  tour: readonly TourStop[],
  at: number,
): string {
  const { position, model } = timeline;
  const { face, cue, above } = tour[at];
  if (at > 0 && commands.store.state.previousPaintFace === tour[at - 1].face) return t(cue);
  const isUnfinished = colorsOf(position).includes(BLANK);
  const isStart = isUnfinished && at === 0;
  const [front, top] = [face, above].map((each) => names.at(centreColor(position, each)));
  if (front && top) return t(isStart ? 'tour.first-centres' : 'tour.centres', { front, top });
  if (isStart) return t(model.size ? 'tour.first' : 'tour.first-match');
  return t(isUnfinished ? 'tour.as-shown' : 'tour.find');
}

function centreColor(position: Position, face: number | undefined): number {
  const centre = face === undefined ? undefined : centreOf(position, face);
  return centre === undefined ? BLANK : colorsOf(position)[centre];
}

export function faceView(view: PaintView, outlined: readonly number[]): unknown {
  const { commands, timeline, t } = view;
  const { shape, size = 5 } = timeline.model;
  const tour = tourOf(shape);
  if (colorsOf(timeline.position).length > tour.length * MOST_STICKERS_ON_A_FACE) return nothing;
  const { paintFace = tour[0].face } = commands.store.state;
  const at = tour.findIndex(({ face }) => face === paintFace);
  const { face, above } = tour[at];
  const colorAbove = view.shown.at(centreColor(timeline.position, above));
  const step = (part: 'previous-face' | 'next-face', by: number): TemplateResult =>
    button({
      part,
      label: t(`paint.${part}`),
      icon: by < 0 ? 'back' : 'forward',
      isDisabled: !(at + by in tour),
      onClick: () => commands.run(showFace(tour[at + by].face)),
    });
  const side = Math.max(LEAST_FACE_PIXELS, size * STICKER_PIXELS);
  // As a property, since a Content Security Policy may forbid the attribute.
  const style = `--side: ${side}px; --above: ${colorAbove ?? 'initial'}`;
  return html`<div part="face" .style=${style}>
    <p role="status">
      <b>${t('paint.face', { number: at + 1, total: tour.length })}</b>
      ${cueOf(view, tour, at)}
    </p>
    ${colorAbove ? html`<i></i>` : nothing}
    ${step('previous-face', -1)}${facePicture(view, face, outlined)}${step('next-face', 1)}
  </div>`;
}
