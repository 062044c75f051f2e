import { range } from '../../../core/numbers.js';
import type { Mechanism } from './mechanism.js';
import type { Slot } from './surface.js';

/** What fills each of some slots. */
export interface Placement {
  readonly slots: readonly Slot[];
  /** The slot that each one's piece belongs in, or −1 if it belongs in none of them. */
  readonly pieces: readonly number[];
  /** How many stickers clockwise from the slot's first the piece's first one is. */
  readonly twists: readonly number[];
}

export function placementOf(
  { solved }: Mechanism,
  colors: Uint8Array,
  slots: readonly Slot[],
): Placement {
  const found = slots.map((slot) => {
    for (const twist of range(slot.length)) {
      const piece = slots.findIndex((home) =>
        home.every((sticker, at) => solved[sticker] === colors[slot[(at + twist) % slot.length]]),
      );
      if (piece >= 0) return { piece, twist };
    }
    return { piece: -1, twist: 0 };
  });
  return {
    slots,
    pieces: found.map(({ piece }) => piece),
    twists: found.map(({ twist }) => twist),
  };
}

/** For each piece, the sticker where its first one now is. That tells its place and its twist. */
export function locationsOf({ slots, pieces, twists }: Placement): number[] {
  return slots.map((_, piece) => {
    const slot = pieces.indexOf(piece);
    return slots[slot][twists[slot]];
  });
}

export function misplaced({ slots, pieces }: Placement): number[] {
  return slots.filter((_, slot) => pieces[slot] !== slot).flat();
}

export function twisted({ slots, twists }: Placement): number[] {
  return slots.filter((_, slot) => twists[slot] !== 0).flat();
}

/**
 * Renames the colours as if the puzzle were held the usual way. Of the namings that `fits`
 * accepts, it takes the one that leaves most stickers at home; with none, it renames nothing.
 */
export function renamed(
  mechanism: Mechanism,
  colors: Uint8Array,
  fits: (colors: Uint8Array) => boolean,
): Uint8Array {
  let best = { colors, atHome: -1 };
  for (const { faces } of mechanism.orientations()) {
    const named = colors.map((color) => faces[color]);
    const atHome = named.filter((color, at) => color === mechanism.solved[at]).length;
    if (atHome > best.atHome && fits(named)) best = { colors: named, atHome };
  }
  return best.colors;
}
