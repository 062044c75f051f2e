import { BLANK } from '../../../geometry/shape.js';
import { range, sum } from '../../../util/numbers.js';
import type { CutMove } from './design.js';
import type { Mechanism } from './mechanism.js';
import type { Slot } from './surface.js';

/** The piece in each of a list of slots, and its twist. */
export interface Placement {
  readonly slots: readonly Slot[];
  /** The slot that each one's piece belongs in, or −1 if it belongs in none of them. */
  readonly pieces: readonly number[];
  /** How many stickers clockwise from the slot's first the piece's first one is. */
  readonly twists: readonly number[];
}

/** For each slot, every slot whose piece has the same colours, itself included. */
export function alikeSlots({ solved }: Mechanism, slots: readonly Slot[]): number[][] {
  const colors = slots.map((slot) => slot.map((sticker) => solved[sticker]).join());
  return colors.map((own) => range(slots.length).filter((slot) => colors[slot] === own));
}

/** Gives pieces that look alike a home each, while homes last. One in such a home keeps it. */
function withDistinctHomes(pieces: readonly number[], alike: readonly number[][]): number[] {
  const homesFor = (slot: number): number[] => (pieces[slot] < 0 ? [] : alike[pieces[slot]]);
  const taken = new Set(range(pieces.length).filter((slot) => homesFor(slot).includes(slot)));
  return pieces.map((piece, slot) => {
    if (homesFor(slot).includes(slot)) return slot;
    const home = homesFor(slot).find((each) => !taken.has(each)) ?? piece;
    taken.add(home);
    return home;
  });
}

/** Identifies the piece in each slot by its colours. A blank sticker matches any colour. */
export function placementOf(
  mechanism: Mechanism,
  colors: Uint8Array,
  slots: readonly Slot[],
): Placement {
  const { solved } = mechanism;
  const shows = (sticker: number, home: number): boolean =>
    colors[sticker] === solved[home] || colors[sticker] === BLANK;
  const found = slots.map((slot) => {
    for (const twist of range(slot.length)) {
      const piece = slots.findIndex((home) =>
        home.every((sticker, at) => shows(slot[(at + twist) % slot.length], sticker)),
      );
      if (piece >= 0) return { piece, twist };
    }
    return { piece: -1, twist: 0 };
  });
  return {
    slots,
    pieces: withDistinctHomes(
      found.map(({ piece }) => piece),
      alikeSlots(mechanism, slots),
    ),
    twists: found.map(({ twist }) => twist),
  };
}

/** For each sticker of the solved puzzle, where it is now. */
export type StickerPermutation = Uint8Array;

/** Where each sticker is, from placements that cover every slot with real pieces. */
export function permutationOfPlacements(placements: readonly Placement[]): StickerPermutation {
  const permutation = new Uint8Array(sum(placements.map(({ slots }) => slots.flat().length)));
  for (const { slots, pieces, twists } of placements) {
    slots.forEach((slot, at) => {
      slots[pieces[at]].forEach((home, side) => {
        permutation[home] = slot[(side + twists[at]) % slot.length];
      });
    });
  }
  return permutation;
}

/** Finds every sticker of a valid position. */
export function permutationOfColors(mechanism: Mechanism, colors: Uint8Array): StickerPermutation {
  return permutationOfPlacements(
    mechanism.kinds.map((slots) => placementOf(mechanism, colors, slots)),
  );
}

export function afterMoves(
  mechanism: Mechanism,
  permutation: StickerPermutation,
  moves: readonly CutMove[],
): StickerPermutation {
  const after = permutation.slice();
  for (const move of moves) {
    const destinations = mechanism.destinations(move);
    for (let home = 0; home < after.length; home++) after[home] = destinations[after[home]];
  }
  return after;
}

/** The permutation of the solved puzzle's stickers, after `moves`. */
export function permutationOfMoves(
  mechanism: Mechanism,
  moves: readonly CutMove[],
): StickerPermutation {
  return afterMoves(mechanism, Uint8Array.from(mechanism.solved.keys()), moves);
}

export function misplaced({ slots, pieces }: Placement): number[] {
  return slots.filter((_, slot) => pieces[slot] !== slot).flat();
}

export function twisted({ slots, twists }: Placement): number[] {
  return slots.filter((_, slot) => twists[slot] !== 0).flat();
}

/**
 * Relabels the colours as if the puzzle were in its usual orientation. Of the relabellings that
 * `fits` accepts, it takes the one with most stickers at home; with none, it changes nothing.
 */
export function relabelByOrientation(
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
