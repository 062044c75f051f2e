import type { Position, PuzzleKit } from '../../core/puzzle.js';
import { stateOf, type BuiltTimeline } from '../state/timeline-builder.js';
import type { DumpFormat } from './dump.js';
import type { MessageId } from './messages.js';

/** How the puzzle would look different when this dump of it is opened, if it would. */
export function lossIn(
  text: string,
  format: DumpFormat,
  { inputs, timeline }: BuiltTimeline,
  kit: PuzzleKit,
  orientation: string | undefined,
): MessageId | undefined {
  const { shape } = timeline.model;
  if (format === 'json') return undefined;
  if (format === 'moves' || format === 'xyz') {
    if (stateOf(inputs) !== undefined) {
      return 'file.loss.stickers';
    }
    return text === '' ? 'file.loss.empty' : undefined;
  }
  const swatchesOf = (position: Position): string =>
    String(shape.recolor?.(position, orientation) ?? shape.palette.map((_, color) => color));
  const isAlike = swatchesOf(kit.read(text)) === swatchesOf(timeline.position);
  return isAlike ? undefined : 'file.loss.colors';
}
