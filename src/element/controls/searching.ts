import { html, nothing, type TemplateResult } from 'lit';
import type { Progress } from '../../core/solution.js';
import type { Player } from '../../player/player.js';
import { stageAt } from '../scenery.js';
import type { Session } from '../session.js';
import { button } from './widgets.js';

export function scrambleButton(session: Session): TemplateResult {
  const onClick = (): void => {
    // What a person painted or pasted makes way for a new scramble. What the page set stays.
    const { host, builder, loadedAlg } = session;
    if (host.state === builder.ownState?.text) host.state = null;
    if (host.alg === loadedAlg) host.alg = null;
    session.attempt(session.searches.randomize());
  };
  return button({ part: 'scramble', label: 'Scramble', onClick });
}

export function solveButton(session: Session): TemplateResult {
  const { searches } = session;
  if (searches.isSolving) {
    return button({ part: 'cancel', label: 'Cancel', onClick: () => searches.abort() });
  }
  // Someone with a real cube in hand needs to step through the answer, not watch it.
  const play = session.interaction !== 'paint' || !session.settings.controls.includes('playback');
  return button({
    part: 'solve',
    label: 'Solve',
    onClick: () => session.attempt(searches.solve({ play })),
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

export function progress({ searches }: Session): TemplateResult | typeof nothing {
  const news = searches.progress;
  if (!news) return nothing;
  const text = progressText(news);
  return html`<div part="status" class="floating">
    ${text}<progress aria-label=${text} value=${news.fraction ?? nothing}></progress>
  </div>`;
}

/** What the current stage of a solution does, for a strategy that teaches. */
export function caption({ timeline, animation }: Player): TemplateResult | typeof nothing {
  const index = Math.min(timeline.cursor - (animation.isIdle ? 0 : 1), timeline.moves.length - 1);
  const stage = stageAt(timeline, index)?.stage;
  if (!stage?.stickers || !stage.description) return nothing;
  return html`<div part="status" class="caption"><b>${stage.name}.</b> ${stage.description}</div>`;
}
