import { html, type TemplateResult } from 'lit';
import { button } from '../controls/widgets.js';
import type { BuiltTimeline } from '../state/timeline-builder.js';
import type { Advice } from './advice.js';
import { clearPaint, paint, paintedEntry, showFace, undoPaint } from './commands.js';
import { offerLabel } from './verdict.js';
import type { PaintView } from './view.js';

/** Paints what the advice offers, in one press. */
export function offerButton({ commands, names, t }: PaintView, advice: Advice): TemplateResult {
  return button({
    part: 'offer',
    label: offerLabel(advice, names, t),
    isSingleClick: true,
    onClick: () => commands.run(paint(...advice.offer)),
  });
}

export function paintButtons({ commands, t }: PaintView, built: BuiltTimeline): TemplateResult {
  function clear(): void {
    commands.run(clearPaint);
    if (commands.store.state.paintFace) commands.run(showFace(0));
  }
  return html`<div class="row">
    ${button({
      part: 'undo',
      label: t('paint.undo'),
      isDisabled: !paintedEntry(built)?.lastStep,
      onClick: () => commands.run(undoPaint),
    })}
    ${button({ part: 'clear', label: t('paint.clear'), onClick: clear })}
  </div>`;
}
