import { unsolvable } from '../../../core/errors.js';
import { BLANK } from '../../../geometry/shape.js';
import { parityOf, range, sum } from '../../../util/numbers.js';
import type { Mechanism } from './mechanism.js';
import { alikeSlots, misplaced, placementOf, twisted, type Placement } from './pieces.js';
import type { Slot } from './surface.js';

/** Throws `unsolvable` unless the colours make up the puzzle's own pieces. */
export function checkPieces(mechanism: Mechanism, colors: Uint8Array): void {
  const blanks = range(colors.length).filter((sticker) => colors[sticker] === BLANK);
  if (blanks.length > 0) {
    const count = blanks.length === 1 ? 'One sticker has' : `${blanks.length} stickers have`;
    throw unsolvable('blank', `${count} no colour yet.`, blanks);
  }
  const impossible = impossibleSlots(mechanism, colors);
  if (impossible.length === 0) return;
  checkCounts(mechanism, colors, impossible.flat());
  const count = impossible.length === 1 ? 'One piece is' : `${impossible.length} pieces are`;
  throw unsolvable('pieces', `${count} impossible or repeated.`, impossible.flat());
}

/** The slots whose colours so far match no piece, or a piece that is there too often. */
export function impossibleSlots(mechanism: Mechanism, colors: Uint8Array): Slot[] {
  return mechanism.kinds.flatMap((slots) => {
    const { pieces } = placementOf(mechanism, colors, slots);
    const alike = alikeSlots(mechanism, slots);
    const whole = pieces.filter((_, at) => slots[at].every((sticker) => colors[sticker] !== BLANK));
    return slots.filter((slot, at) => {
      if (pieces[at] < 0) return true;
      if (slot.some((sticker) => colors[sticker] === BLANK)) return false;
      const homes = alike[pieces[at]];
      return whole.filter((piece) => homes.includes(piece)).length > homes.length;
    });
  });
}

function checkCounts({ design }: Mechanism, colors: Uint8Array, suspects: number[]): void {
  const expected = colors.length / design.faces.length;
  const counts = design.faces.map((_, face) => colors.filter((color) => color === face).length);
  const wrong = counts.flatMap((count, color) =>
    count === expected ? [] : [`${count} ${design.faces[color].name}`],
  );
  if (wrong.length === 0) return;
  throw unsolvable(
    'counts',
    `Each colour needs ${expected} stickers, but there are ${wrong.join(', ')}.`,
    suspects.filter((sticker) => counts[colors[sticker]] > expected),
  );
}

/** Throws unless each piece is in its own slot: for kinds that moves never permute. */
export function checkAtHome(placement: Placement, message: string): void {
  const stickers = misplaced(placement);
  if (stickers.length > 0) throw unsolvable('pieces', message, stickers);
}

/** Every turn moves pieces in cycles of odd length, so none can swap just two. */
export function checkParity(placement: Placement, kind: string): void {
  if (parityOf(placement.pieces) === 0) return;
  throw unsolvable('parity', `Two ${kind} are swapped.`, misplaced(placement));
}

export function checkFlips(edges: Placement): void {
  if (sum(edges.twists) % 2 !== 0) throw unsolvable('flip', 'An edge is flipped.', twisted(edges));
}

export function checkTwists(corners: Placement, total = 0): void {
  if (sum(corners.twists) % 3 === total) return;
  const stickers = twisted(corners);
  throw unsolvable(
    'twist',
    'A corner is twisted.',
    stickers.length > 0 ? stickers : corners.slots.flat(),
  );
}
