import { BLANK } from '../../geometry/shape.js';
import {
  CORNER_FACES,
  cornerSlots,
  EDGE_FACES,
  edgeSlots,
  placementOf,
  WING_FACES,
  wingDepths,
  wingSlots,
  type Slots,
} from './orbits.js';

/** Each set of corners, middle edges or wings: its slots, and its pieces' colours. */
export function outerOrbits(size: number): [slots: Slots, colors: Slots][] {
  return [
    [cornerSlots(size), CORNER_FACES],
    [size % 2 === 1 ? edgeSlots(size) : [], EDGE_FACES],
    ...wingDepths(size).map((depth): [Slots, Slots] => [wingSlots(size, depth), WING_FACES]),
  ];
}

/**
 * Where each sticker belongs. Centres of one colour are alike, so each takes its present place
 * on its own face. A piece that cannot be recognised belongs where it is.
 */
export function homesOf(stickers: Uint8Array, size: number): Uint32Array {
  const area = size * size;
  const homes = new Uint32Array(stickers.length).map((_, sticker) =>
    stickers[sticker] === BLANK ? sticker : stickers[sticker] * area + (sticker % area),
  );
  for (const [slots, colors] of outerOrbits(size)) {
    const { pieces, twists } = placementOf(stickers, slots, colors);
    slots.forEach((slot, place) => {
      const home = pieces[place] < 0 ? slot : slots[pieces[place]];
      home.forEach(
        (sticker, side) => (homes[slot[(side + twists[place]) % slot.length]] = sticker),
      );
    });
  }
  return homes;
}
