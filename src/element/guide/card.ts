/** What the guide says at one step. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Timeline } from '../../player/timeline.js';
import { captionIn } from '../controls/stage-caption.js';
import type { Language } from '../language.js';
import { colorsOf } from '../paint/editing.js';
import { moveAsWritten } from '../state/spelling.js';
import { landmarkOf } from './landmarks.js';
import { messages } from './messages.js';
import { wordsFor } from './move-words.js';
import type { Step } from './steps.js';

export interface Card {
  readonly heading: string;
  /** The move in notation. */
  readonly move?: string;
  readonly what?: string;
  readonly how: string;
  /** What the stage is for, where its strategy teaches. */
  readonly lesson?: string;
  readonly stage?: string;
  /** Colours to check the hold by: each one's colour number, and its label. */
  readonly hold: readonly (readonly [color: number, label: string])[];
}

/** `names` has a word for each colour number. */
export function cardOf(
  step: Step,
  timeline: Timeline,
  names: readonly string[],
  language: Language,
): Card {
  const t = language.translator(messages);
  const { position, cursor, model } = timeline;
  if (step.kind === 'done') {
    const heading = t(position.isSolved ? 'guide.solved' : 'guide.finished');
    return { heading, how: t('guide.compare'), hold: [] };
  }

  // The person still has the move made that they are told to undo.
  const inHand = step.kind === 'undo' ? timeline.positionAt(cursor + 1) : position;
  const colors = colorsOf(inHand);
  const nameOf = (sticker: number | undefined): string => names.at(colors[sticker ?? 0]) ?? '';
  const landmark = landmarkOf(inHand);
  const sides =
    landmark?.kind === 'centres' || step.kind === 'hold' ? (['top', 'front'] as const) : [];
  const hold = sides.flatMap((side): Card['hold'] => {
    const sticker = landmark?.[side];
    return sticker === undefined
      ? []
      : [[colors[sticker], t(`guide.${side}`, { color: nameOf(sticker) })]];
  });
  if (step.kind === 'hold') {
    const how = landmark
      ? t(`guide.hold.${landmark.kind}`, {
          top: nameOf(landmark.top),
          front: nameOf(landmark.front),
          colors: landmark.stickers.map(nameOf),
        })
      : t('guide.hold.as-shown');
    return { heading: t('guide.hold', { count: step.total }), how, hold };
  }

  const stage = timeline.stageAt(cursor);
  const caption = stage && captionIn(language, stage);
  const isUndo = step.kind === 'undo';
  const hasStages = (timeline.segmentAt(cursor)?.stages?.length ?? 0) > 1;
  return {
    heading: t(isUndo ? 'guide.undo' : 'guide.move', { number: step.done + 1, total: step.total }),
    move: isUndo ? model.syntax.write(step.move, 'common') : moveAsWritten(timeline, cursor),
    ...wordsFor(step.move, inHand, names, t),
    stage: hasStages ? caption?.name : undefined,
    lesson: stage?.stickers ? caption?.description : undefined,
    hold,
  };
}

/** For a screen reader. */
export function spokenCard({ heading, move, what, how }: Card): string {
  return [heading, move, what, how].filter(Boolean).join('\n');
}

/** `shown` has the CSS of each colour number. */
export function cardView(card: Card, step: Step, shown: readonly string[]): TemplateResult {
  const { heading, move, what, how, stage, lesson, hold } = card;
  return html`${lesson ? html`<p part="status" class="caption">${lesson}</p>` : nothing}
    <div class="heading"><b part="guide-heading">${heading}</b><span>${stage}</span></div>
    <progress aria-label=${heading} max=${step.total} value=${step.done}></progress>
    <div class="instruction ${step.kind}">
      ${move ? html`<div part="guide-move" translate="no">${move}</div>` : nothing}
      <p part="guide-text">${what ? html`<b>${what}</b>` : nothing} <span>${how}</span></p>
    </div>
    <div class="hold-colors">
      ${hold.map(
        ([color, label]) =>
          html`<span><i .style=${`background: ${shown[color]}`}></i>${label}</span>`,
      )}
    </div>`;
}
