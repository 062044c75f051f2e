import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../controls/widgets.js';
import type { BuiltTimeline } from '../state/timeline-builder.js';
import type { Advice } from './advice.js';
import { clearPaint, paint, paintedEntry, showFace, undoPaint } from './commands.js';
import { offerLabel } from './verdict.js';
import type { PaintView } from './view.js';

/** Undo, Clear, and whatever the advice offers to paint. */
export function paintButtons(
  { commands, names, t }: PaintView,
  built: BuiltTimeline,
  advice: Advice | undefined,
): TemplateResult {
  function clear(): void {
    commands.run(clearPaint);
    if (commands.store.state.paintFace) commands.run(showFace(0));
  }
  const offer =
    advice?.offer.length &&
    button({
      part: 'offer',
      label: offerLabel(advice, names, t),
      isSingleClick: true,
      onClick: () => commands.run(paint(...advice.offer)),
    });
  return html`<div class="row">
    ${button({
      part: 'undo',
      label: t('paint.undo'),
      isDisabled: !paintedEntry(built)?.lastStep,
      onClick: () => commands.run(undoPaint),
    })}
    ${button({ part: 'clear', label: t('paint.clear'), onClick: clear })} ${offer || nothing}
  </div>`;
}
