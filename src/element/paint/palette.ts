import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { BLANK } from '../../geometry/shape.js';
import { choosePaintColor } from './commands.js';
import { colorsOf, countsOf, swatchesOf } from './editing.js';
import type { PaintView } from './view.js';

/** The colours to paint with, and how many of each are still to be placed. */
export function palette({ commands, timeline, names, shown, t }: PaintView): TemplateResult {
  const { settings, mode } = commands.store;
  const { model, position } = timeline;
  const counts = countsOf(position);

  const swatch = (color: number, letter: string, label: string, text: unknown): TemplateResult =>
    html`<button
      type="button"
      part="button swatch"
      title=${label}
      aria-label=${label}
      aria-pressed=${mode === 'paint' && settings.paintColor === color}
      @click=${() => commands.run(choosePaintColor(letter))}
    >
      <i
        ${ref((chip) => (chip as HTMLElement | undefined)?.style.setProperty('background', shown.at(color) ?? ''))}
      ></i
      >${text}
    </button>`;

  // In the order of the swatches, which stay put when the colours are renamed.
  const swatches = swatchesOf(position, settings.orientation);
  const buttons = swatches.map((_, place) => {
    const color = swatches.indexOf(place);
    const left = colorsOf(position).length / names.length - counts[color];
    const values = { color: names[color], count: Math.abs(left) };
    const label = t(left < 0 ? 'paint.swatch-over' : 'paint.swatch', values);
    return swatch(color, model.shape.palette[color].face, label, left);
  });
  return html`<div part="palette" class="row" role="group" aria-label=${t('paint.colors')}>
    ${buttons} ${swatch(BLANK, '?', t('paint.erase'), '×')}
  </div>`;
}
