/** Puts advice into words, with colours for names. */

import { modelOf, type Position } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import type { Translate } from '../language.js';
import type { Advice } from './advice.js';
import { colorsOf, countsOf } from './editing.js';
import type { messages } from './messages.js';

type T = Translate<typeof messages>;

function countsText(position: Position, names: readonly string[], t: T): string {
  const needed = colorsOf(position).length / modelOf(position).shape.palette.length;
  const all = countsOf(position);
  const counts = [...names.keys()]
    .filter((color) => all[color] !== needed)
    .sort((a, b) => all[b] - all[a])
    .map((color) => t('paint.count', { count: all[color], color: names[color] }));
  return counts.length > 0 ? t('paint.wrong-counts', { counts, needed }) : t('paint.wrong-pieces');
}

/** `names` has a word for each colour number. */
export function verdictOf(
  advice: Advice,
  position: Position,
  names: readonly string[],
  t: T,
): string {
  const { kind, offer, slots = [] } = advice;
  const colors = colorsOf(position);
  const [piece = [], other = []] = slots.map((slot) => slot.map((at) => names[colors[at]]));
  switch (kind) {
    case 'unfinished':
      return t('paint.unfinished', { count: countsOf(position)[BLANK] });
    case 'ready':
      return t(modelOf(position).size ? 'paint.ready' : 'paint.ready-puzzle');
    case 'slip': {
      const guess =
        offer.length === 1 ? t('paint.slip', { color: names[offer[0][1]] }) : t('paint.slip-pair');
      return `${countsText(position, names, t)} ${guess}`;
    }
    case 'check':
      return `${countsText(position, names, t)} ${t('paint.check')}`;
    default:
      return t(`paint.${kind}`, { piece, other });
  }
}

/** The label of the button that takes the advice's offer. */
export function offerLabel({ kind, offer }: Advice, names: readonly string[], t: T): string {
  if (kind === 'unfinished') return t('paint.fill', { count: offer.length });
  if (kind !== 'slip') return t('paint.repaired');
  return offer.length === 1 ? t('paint.make', { color: names[offer[0][1]] }) : t('paint.exchange');
}
