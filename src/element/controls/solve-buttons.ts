import { html, nothing, type TemplateResult } from 'lit';
import type { Progress } from '../../core/solution.js';
import type { Player } from '../../player/player.js';
import type { Commands } from '../state/commands.js';
import { button } from './widgets.js';

export function scrambleButton(commands: Commands): TemplateResult {
  const onClick = (): void => commands.attempt(commands.scramble({}, 'person'));
  return button({ part: 'scramble', label: 'Scramble', isSingleClick: true, onClick });
}

export function solveButton(commands: Commands): TemplateResult {
  return button({
    part: 'solve',
    label: 'Solve',
    isDisabled: commands.store.searches.running?.kind === 'solve',
    isSingleClick: true,
    onClick: () => commands.attempt(commands.solve({}, 'person')),
  });
}

function progressText({ phase, depth, best }: Progress): string {
  if (phase === 'download') return 'Downloading tables';
  if (phase === 'generate') return 'Building tables';
  const facts = [best && `best ${best.length}`, depth !== undefined && `none in ${depth}`].filter(
    Boolean,
  );
  return facts.length > 0 ? `Searching: ${facts.join(', ')}` : 'Searching';
}

/** Cancel is here rather than in Solve's place, where a double click would land on it. */
export function progress(
  commands: Commands,
  onCancel: () => void,
): TemplateResult | typeof nothing {
  const { searches, settings } = commands.store;
  const { kind, progress: latest } = searches.running ?? {};
  if (kind !== 'solve' && !latest) return nothing;
  const text = progressText(latest ?? { phase: 'search' });
  const canCancel = kind === 'solve' && settings.controls.includes('solve');
  return html`<div part="status" class="floating">
    ${text}<progress aria-label=${text} value=${latest?.fraction ?? nothing}></progress>
    ${canCancel ? button({ part: 'cancel', label: 'Cancel', onClick: onCancel }) : nothing}
  </div>`;
}

/** What the current stage of a solution does, for a strategy that teaches. */
export function caption({ timeline, shownIndex }: Player): TemplateResult | typeof nothing {
  const stage = timeline.stageAt(Math.min(shownIndex, timeline.moves.length - 1));
  if (!stage?.stickers || !stage.description) return nothing;
  return html`<div part="status" class="caption"><b>${stage.name}.</b> ${stage.description}</div>`;
}
