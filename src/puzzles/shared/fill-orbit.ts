/** Completes a pattern with the pieces of a real position. */

import { BLANK } from '../../geometry/shape.js';
import { range } from '../../util/numbers.js';
import { pick, randomPermutation, type Random } from '../../util/random.js';

/** The places that one set of pieces share, each as its stickers in the same rotational order. */
export interface Orbit {
  readonly slots: readonly (readonly number[])[];
  readonly canTwist: boolean;
  /** Whether turns can take a sticker from one place to another, if not all can. */
  readonly canGo?: (from: number, to: number) => boolean;
}

/**
 * Puts the orbit's pieces from `source` into `filled` so that they show `pattern`, if they can. It
 * is a bipartite matching. Pieces stay where they are if they fit, unless `random` is given.
 */
export function fillOrbit(
  { slots, canTwist, canGo = () => true }: Orbit,
  { source, pattern, filled }: Readonly<Record<'source' | 'pattern' | 'filled', Uint8Array>>,
  random?: Random,
): boolean {
  const stickerOf = (piece: number, side: number): number =>
    slots[piece][side % slots[piece].length];
  const fits = (from: number, to: number): boolean =>
    canGo(from, to) && (pattern[to] === BLANK || pattern[to] === source[from]);
  const twistsOf = (piece: number, slot: number): number[] =>
    range(canTwist ? slots[slot].length : 1).filter((twist) =>
      slots[slot].every((at, side) => fits(stickerOf(piece, side + twist), at)),
    );
  const order = random ? randomPermutation(random, slots.length) : range(slots.length);
  const slotOf = slots.map((_, own) => (!random && twistsOf(own, own).length > 0 ? own : -1));

  function assign(slot: number, asked: Set<number>): boolean {
    const fitting = order.filter((piece) => twistsOf(piece, slot).length > 0);
    const piece =
      fitting.find((each) => slotOf[each] < 0) ??
      fitting.find((each) => !asked.has(each) && assign(slotOf[each], asked.add(each)));
    if (piece !== undefined) slotOf[piece] = slot;
    return piece !== undefined;
  }

  if (!slots.every((_, slot) => slotOf.includes(slot) || assign(slot, new Set()))) return false;
  slotOf.forEach((slot, piece) => {
    const twists = twistsOf(piece, slot);
    const twist = random ? pick(random, twists) : twists[0];
    slots[slot].forEach((at, side) => (filled[at] = source[stickerOf(piece, side + twist)]));
  });
  return true;
}
