import type { Timeline } from '../../player/timeline.js';
import type { Language } from '../language.js';
import { messages } from './messages.js';

/** Past a 5x5's worth, a list of colours is no help to a screen reader's user. */
const MOST_STICKERS_LISTED = 150;

/** What each colour number is called, as it is shown. */
export function colorNames(
  { model: { shape }, position }: Timeline,
  orientation: string | undefined,
): string[] {
  const swatches = shape.recolor?.(position, orientation);
  return shape.palette.map((_, color) => shape.palette[swatches?.[color] ?? color].name);
}

/** The position in words, for people who cannot see it. */
export function describe(
  timeline: Timeline,
  orientation: string | undefined,
  language: Language,
): string {
  const t = language.translator(messages);
  const { model, position, cursor, length } = timeline;
  const progress = length > 0 ? ` ${t('picture.move', { cursor, total: length })}` : '';
  if (position.isSolved) return t('picture.solved') + progress;
  const summary = t('picture.unsolved') + progress;
  if (!model.carry) return `${summary} ${t('picture.state', { state: String(position) })}`;
  const { shape } = model;
  const colors = shape.colors(position);
  if (colors.length > MOST_STICKERS_LISTED) return summary;
  const words = colorNames(timeline, orientation);
  const nameOf = (color: number): string => language.colorName(words.at(color) ?? 'blank');
  const perFace = colors.length / shape.palette.length;
  const faces = shape.palette.map(({ face }, at) => {
    const names = Array.from(colors.subarray(at * perFace, (at + 1) * perFace), nameOf);
    return t('picture.face', { face, colors: names.join(', ') });
  });
  return [summary, ...faces].join(' ');
}
