import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { messageOf } from '../../core/errors.js';
import type { Position } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import type { Player } from '../../player/player.js';
import { colorNames } from '../describe.js';
import { commitPaint, kitChunk } from '../editing.js';
import type { CubeInputs } from '../inputs.js';
import type { Interior } from '../interior.js';
import type { Session } from '../session.js';
import { button } from './widgets.js';

/** Starts and stops painting, and gives the page its own `interaction` back. */
export class PaintToggle {
  #before: CubeInputs['interaction'] = 'auto';

  render({ host, interaction }: Session): TemplateResult {
    const isPressed = interaction === 'paint';
    const onClick = (): void => {
      if (!isPressed) this.#before = host.interaction;
      host.interaction = isPressed ? this.#before : 'paint';
    };
    return button({ part: 'paint', label: 'Paint', isPressed, onClick });
  }
}

function verdict(position: Position, blanks: number, faults: number): string {
  if (blanks > 0 && faults > 0) return 'The outlined stickers cannot all be right.';
  if (blanks > 0) return `${blanks} left to paint.`;
  try {
    position.validate();
    return 'This cube can be solved.';
  } catch (error) {
    return messageOf(error);
  }
}

/** The colours to paint with, and how many of each are still to be placed. */
export function palette(interior: Interior, player: Player): TemplateResult | typeof nothing {
  const { session, stage, needs } = interior;
  const { host, settings } = session;
  const { model, position } = player.timeline;
  const editor = needs.get(kitChunk(model))?.editor;
  if (!editor) return nothing;
  const colors = model.shape.colors(position);
  const counts = new Array<number>(BLANK + 1).fill(0);
  for (const color of colors) counts[color]++;
  const names = colorNames(player.timeline, settings.orientation);
  const shown = stage.sceneOf(player).palette;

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
      aria-pressed=${settings.paintColor === color}
      @click=${() => (host.paintColor = letter)}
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
      ${button({ part: 'clear', label: 'Clear', onClick: () => commitPaint(session, editor, editor.cleared(position)) })}
    </div>
    <div part="status" class="verdict" role="status">
      ${verdict(position, counts[BLANK], stage.scenery.faults?.length ?? 0)}
    </div>`;
}
