import type { CubeWarning } from '../../core/errors.js';
import type { Position, PuzzleKit } from '../../core/puzzle.js';
import { stateOf, type BuiltTimeline } from '../state/timeline-builder.js';
import type { DumpFormat } from './dump.js';

/** How the puzzle would look different when this dump of it is opened, if it would. */
export function lossIn(
  text: string,
  format: DumpFormat,
  { inputs, timeline }: BuiltTimeline,
  kit: PuzzleKit,
  orientation: string | undefined,
): CubeWarning | undefined {
  const { shape } = timeline.model;
  const warning = (loss: string): CubeWarning => ({
    code: 'format',
    message: `The ${format} format ${loss}. The json format keeps everything.`,
  });
  if (format === 'json') return undefined;
  if (format === 'moves' || format === 'xyz') {
    if (stateOf(inputs) !== undefined) {
      return warning('has only the moves, not the stickers that they start from');
    }
    return text === '' ? warning('has only moves, and none have been made') : undefined;
  }
  const swatchesOf = (position: Position): string =>
    String(shape.recolor?.(position, orientation) ?? shape.palette.map((_, color) => color));
  const isAlike = swatchesOf(kit.read(text)) === swatchesOf(timeline.position);
  return isAlike ? undefined : warning('keeps the position, but will open in other colours');
}
