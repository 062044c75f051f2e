import { tooLarge } from '../../core/limits.js';
import { readPieceList } from '../../core/piece-names.js';
import type { Model } from '../../core/puzzle.js';
import { isColor } from '../css-color.js';
import { FIRST_TINT, MOST_TINTS } from '../mark-style.js';
import { MARK_LETTERS, type Mask } from '../view-options.js';
import { badEntry } from './bad-entry.js';

/** Reads pieces by name, each with a mark or a colour: `*:x U*:- DF:#f0f`. Later ones win. */
export function readPieceMask(text: string, model: Model): Mask {
  const marks = new Uint8Array(model.shape.colors(model.solved()).length);
  const tints: string[] = [];

  function markOf(value: string): number {
    const mark = Array.from(MARK_LETTERS).indexOf(value.toLowerCase());
    if (mark >= 0) return mark;
    if (!isColor(value)) {
      throw badEntry('mask', value, 'is neither one of - d x h nor a CSS colour');
    }
    if (!tints.includes(value) && tints.push(value) > MOST_TINTS) {
      throw tooLarge('The mask has too many colours', MOST_TINTS);
    }
    return FIRST_TINT + tints.indexOf(value);
  }

  for (const { stickers, value = '-' } of readPieceList('mask', text, model)) {
    const mark = markOf(value);
    for (const sticker of stickers) marks[sticker] = mark;
  }
  return Object.assign(marks, { tints });
}
