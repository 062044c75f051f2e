import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { messageOf } from '../../core/errors.js';
import { modelOf, type Model, type Position } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import type { Commands } from '../state/commands.js';
import { choosePaintColor, paint, togglePainting } from '../state/paint-commands.js';
import { paintFaults } from '../state/painting.js';
import { canPaint } from '../state/settings.js';
import type { BuiltTimeline } from '../state/timeline-builder.js';
import { colorNames } from '../view/description.js';
import { button } from './widgets.js';

export function paintButton(commands: Commands, model: Model): TemplateResult {
  return button({
    part: 'paint',
    label: 'Paint',
    isDisabled: !canPaint(model),
    isPressed: commands.store.mode === 'paint',
    onClick: () => commands.run(togglePainting),
  });
}

function verdict(position: Position, blanks: number, faults: number): string {
  if (blanks > 0 && faults > 0) return 'The outlined stickers cannot all be right.';
  if (blanks > 0) return `${blanks} left to paint.`;
  try {
    position.validate();
    return `This ${modelOf(position).size ? 'cube' : 'puzzle'} can be solved.`;
  } catch (error) {
    return messageOf(error);
  }
}

/** The colours to paint with, and how many of each are still to be placed. `shown` are their CSS. */
export function palette(
  commands: Commands,
  built: BuiltTimeline,
  shown: readonly string[],
): TemplateResult {
  const { settings, mode } = commands.store;
  const { model, position } = built.timeline;
  const isPainting = mode === 'paint';
  const colors = model.shape.colors(position);
  const counts = new Array<number>(BLANK + 1).fill(0);
  for (const color of colors) counts[color]++;
  const names = colorNames(built.timeline, settings.orientation);

  const swatch = (
    color: number,
    letter: string,
    label: string,
    text: string | number,
  ): TemplateResult =>
    html`<button
      type="button"
      part="button swatch"
      title=${label}
      aria-label=${label}
      aria-pressed=${isPainting && settings.paintColor === color}
      @click=${() => commands.run(choosePaintColor(letter))}
    >
      <i
        ${ref((chip) => (chip as HTMLElement | undefined)?.style.setProperty('background', shown.at(color) ?? ''))}
      ></i
      >${text}
    </button>`;

  return html`<div part="palette" class="row" role="group" aria-label="Colours">
      ${model.shape.palette.map(({ face }, color) => {
        const left = colors.length / names.length - counts[color];
        return swatch(
          color,
          face,
          `${names[color]}, ${Math.abs(left)} ${left < 0 ? 'too many' : 'left'}`,
          left,
        );
      })}
      ${swatch(BLANK, '?', 'Erase', '×')}
      ${button({ part: 'clear', label: 'Clear', onClick: () => commands.run(paint()) })}
    </div>
    <div part="status" class="verdict" role="status">
      ${isPainting ? verdict(position, counts[BLANK], paintFaults(built)?.length ?? 0) : 'Pick a colour to paint again.'}
    </div>`;
}
