import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** Paths in a 24-unit square. */
const ICONS = {
  start: 'M6 6h2v12H6zm12 0v12l-9-6z',
  back: 'M15.5 5.5 9 12l6.5 6.5-1.5 1.5-8-8 8-8z',
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h3.5v14H7zm6.5 0H17v14h-3.5z',
  forward: 'M8.5 5.5 15 12l-6.5 6.5L10 20l8-8-8-8z',
  home: 'M12 4 3 12h3v8h4.5v-5h3v5H18v-8h3z',
  fullscreen: 'M5 5h6v2H7v4H5zm8 0h6v6h-2V7h-4zM5 13h2v4h4v2H5zm12 0h2v6h-6v-2h4z',
};

/** How far each arrow key goes along a row of moves. */
export const ARROW_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export interface ButtonOptions {
  /** Its own part name. */
  readonly part: string;
  readonly label: string;
  /** What a narrow box may show instead of the label. */
  readonly brief?: string;
  /** Shown instead of the label. */
  readonly icon?: keyof typeof ICONS;
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
  /** Ignores the second click of a double click, which would redo or undo the first. */
  readonly isSingleClick?: boolean;
  readonly onClick: () => void;
}

/** It is never `disabled` outright, which would throw the focus out of the element. */
export function button({
  part,
  label,
  brief,
  icon,
  isDisabled,
  isPressed,
  isSingleClick,
  onClick,
}: ButtonOptions): TemplateResult {
  const picture =
    icon &&
    html`<svg viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[icon]} />`}</svg>`;
  const click = (event: MouseEvent): void => {
    if (!isDisabled && !(isSingleClick && event.detail > 1)) onClick();
  };
  return html`<button
    type="button"
    part="button ${part}"
    title=${icon ? label : nothing}
    aria-label=${icon ? label : nothing}
    aria-disabled=${isDisabled ? 'true' : nothing}
    aria-pressed=${isPressed ?? nothing}
    @click=${click}
  >
    ${picture ?? (brief ? html`<span data-brief=${brief}><span>${label}</span></span>` : label)}
  </button>`;
}

export function menu(
  part: string,
  label: string,
  options: readonly (readonly [value: string, text: string])[],
  chosen: string,
  onChange: (value: string) => void,
): TemplateResult {
  return html`<select
    part="select ${part}"
    aria-label=${label}
    title=${label}
    @change=${(event: Event) => onChange((event.target as HTMLSelectElement).value)}
  >
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}
