import { html, nothing, type TemplateResult } from 'lit';
import type { Progress } from '../../core/solution.js';
import type { Player } from '../../player/player.js';
import type { Bar } from './bar.js';
import { captionIn } from './stage-caption.js';
import { button } from './widgets.js';

export function scrambleButton({ commands, t }: Bar): TemplateResult {
  const onClick = (): void => commands.attempt(commands.scramble({}, 'person'));
  return button({ part: 'scramble', label: t('controls.scramble'), isSingleClick: true, onClick });
}

export function solveButton({ commands, t }: Bar): TemplateResult {
  return button({
    part: 'solve',
    label: t('controls.solve'),
    isDisabled: commands.store.searches.running?.kind === 'solve',
    isSingleClick: true,
    onClick: () => commands.attempt(commands.solve({}, 'person')),
  });
}

function progressText({ phase, depth, best }: Progress, t: Bar['t']): string {
  if (phase !== 'search') return t(`progress.${phase}`);
  if (depth === undefined) {
    return best ? t('progress.best', { best: best.length }) : t('progress.search');
  }
  return best
    ? t('progress.best-depth', { best: best.length, depth })
    : t('progress.depth', { depth });
}

/** Cancel is here rather than in Solve's place, where a double click would land on it. */
export function progress(
  { commands, t }: Bar,
  onCancel: () => void,
): TemplateResult | typeof nothing {
  const { searches, settings } = commands.store;
  const { kind, progress: latest } = searches.running ?? {};
  if (kind !== 'solve' && !latest) return nothing;
  const text = progressText(latest ?? { phase: 'search' }, t);
  const canCancel =
    kind === 'solve' && settings.controls.some((name) => name === 'solve' || name === 'guide');
  return html`<div part="status" class="floating">
    ${text}<progress aria-label=${text} value=${latest?.fraction ?? nothing}></progress>
    ${canCancel ? button({ part: 'cancel', label: t('controls.cancel'), onClick: onCancel }) : nothing}
  </div>`;
}

/** What the current stage of a solution does, for a strategy that teaches. */
export function caption(
  { language }: Bar,
  { timeline, shownIndex }: Player,
): TemplateResult | typeof nothing {
  const stage = timeline.stageAt(Math.min(shownIndex, timeline.length - 1));
  if (!stage?.stickers || !stage.description) return nothing;
  const { name, description } = captionIn(language, stage);
  return html`<div part="status" class="caption"><b>${name}.</b> ${description}</div>`;
}
