import type { Timeline } from '../../player/timeline.js';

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
export function describe(timeline: Timeline, orientation: string | undefined): string {
  const { model, position, cursor, moves } = timeline;
  const progress = moves.length > 0 ? ` Move ${cursor} of ${moves.length}.` : '';
  if (position.isSolved) return `Solved.${progress}`;
  const { shape } = model;
  const colors = shape.colors(position);
  if (colors.length > MOST_STICKERS_LISTED && model.carry) return `Not solved.${progress}`;
  if (!model.carry) return `Not solved.${progress} State: ${String(position)}`;
  const words = colorNames(timeline, orientation);
  const nameOf = (color: number): string => words.at(color) ?? 'blank';
  const perFace = colors.length / shape.palette.length;
  const faces = shape.palette.map(({ face }, at) => {
    const names = Array.from(colors.subarray(at * perFace, (at + 1) * perFace), nameOf);
    return `${face} face: ${names.join(', ')}.`;
  });
  return `Not solved.${progress} ${faces.join(' ')}`;
}
