/**
 * Each layer is a ring of twelve 30° slots, counted clockwise from the front of the cut as seen
 * looking at that layer. The top has slots 0 to 11 and the bottom 12 to 23, so that the right
 * half of the puzzle is slots 6 to 17. An edge fills one slot and a corner two.
 */

export const LAYER_SLOTS = 12;
export const HALF_SLOTS = 6;
export const SLOTS = 24;

/** A layer is identified by its first slot. */
export const TOP = 0;
export const BOTTOM = LAYER_SLOTS;
export const LAYERS = [TOP, BOTTOM] as const;

/** Pieces are numbered in this order: the corners, then the edges. */
export const PIECE_NAMES = 'ABCDEFGH12345678';
export const PIECES = PIECE_NAMES.length;
export const CORNERS = 8;

/** The piece in each slot. */
export type Slots = readonly number[];

export function isCorner(piece: number): boolean {
  return piece < CORNERS;
}

/** Lays pieces side by side from slot 0. */
export function slotsOf(pieces: readonly number[]): number[] {
  return pieces.flatMap((piece) => (isCorner(piece) ? [piece, piece] : [piece]));
}

export const SOLVED_SLOTS: Slots = [
  ...[0, 0, 8, 1, 1, 9, 2, 2, 10, 3, 3, 11],
  ...[12, 4, 4, 13, 5, 5, 14, 6, 6, 15, 7, 7],
];

/** The slot so many steps clockwise from this one, in the same layer. */
export function slotAfter(slot: number, steps: number): number {
  const layer = slot < BOTTOM ? TOP : BOTTOM;
  return layer + ((slot + (steps % LAYER_SLOTS) + LAYER_SLOTS) % LAYER_SLOTS);
}

/** False for the second half of a corner. */
export function startsPiece(slots: Slots, slot: number): boolean {
  return slots[slot] !== slots[slotAfter(slot, -1)];
}

/** Whether a corner of this layer would straddle the cut once the layer is turned by `steps`. */
export function jams(slots: Slots, layer: number, steps = 0): boolean {
  return [0, HALF_SLOTS].some((cut) => !startsPiece(slots, slotAfter(layer, cut - steps)));
}

export function canSlash(slots: Slots): boolean {
  return !jams(slots, TOP) && !jams(slots, BOTTOM);
}

export function turned(slots: Slots, top: number, bottom: number): Slots {
  return slots.map((_, slot) => slots[slotAfter(slot, slot < BOTTOM ? -top : -bottom)]);
}

export function slashed(slots: Slots): Slots {
  const half = (index: number): Slots => slots.slice(index * HALF_SLOTS, (index + 1) * HALF_SLOTS);
  return [...half(0), ...half(2), ...half(1), ...half(3)];
}
