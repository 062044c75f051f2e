import { BlockedMove } from '../../core/puzzle.js';
import { BOTTOM, jams, TOP, type Slots } from './layout.js';
import { turnOf, writeMove, type Square1Move, type Square1Turn } from './move.js';

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const SUFFIXES: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

function ordinal(count: number): string {
  if (count <= ORDINALS.length) return ORDINALS[count - 1];
  return `${count}${SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(count)] ?? 'th'}`;
}

/** The smallest turn after which a slash can be made. Every layer has a cut somewhere. */
export function unblockingTurn(slots: Slots): Square1Turn {
  const [top, bottom] = [TOP, BOTTOM].map((layer) => {
    let steps = 0;
    while (jams(slots, layer, steps)) steps = steps > 0 ? -steps : 1 - steps;
    return steps;
  });
  return turnOf(top, bottom);
}

/** The error that says why the slash at `step` of `moves` cannot be made on `slots`. */
export function blockedSlashError(
  slots: Slots,
  moves: readonly Square1Move[],
  step: number,
): BlockedMove {
  const count = moves.slice(0, step + 1).filter((move) => move.kind === 'slash').length;
  const layer = jams(slots, TOP) ? 'the top layer' : 'the bottom layer';
  const where = jams(slots, TOP) && jams(slots, BOTTOM) ? 'both layers' : layer;
  return new BlockedMove(
    step,
    `jams at the ${ordinal(count)} slash, in ${where}`,
    `A corner lies across the cut: ${writeMove(unblockingTurn(slots))} would clear it.`,
  );
}
