import { range } from '../../../util/numbers.js';
import { FACE_LETTERS } from '../faces.js';

/** The orders in which programs and people list a cube's faces, the likeliest first. */
const COMMON_ORDERS =
  'URFDLB ULFRBD UFRBLD UDFBLR UDLRFB UDFBRL FBUDLR FBLRUD FRBLUD FRUBLD RLUDFB'.split(' ');

/** Reorders faces from `order` to U R F D L B. */
export function arrange(listed: Uint8Array, order: string): Uint8Array {
  const area = listed.length / 6;
  const stickers = new Uint8Array(listed.length);
  for (let place = 0; place < 6; place++) {
    const face = FACE_LETTERS.indexOf(order[place]);
    stickers.set(listed.subarray(place * area, (place + 1) * area), face * area);
  }
  return stickers;
}

/**
 * The one common order in which a text is legal, since a guess would mislead. `inOrder` gives the
 * stickers that the text has in any order.
 */
export function onlyLegalOrder(
  inOrder: (order: string) => Uint8Array,
  isLegal: (stickers: Uint8Array) => boolean,
): string | undefined {
  const legal = COMMON_ORDERS.filter((order) => isLegal(inOrder(order)));
  // A nearly solved cube is legal when it is turned round, too.
  const upright = legal.filter((order) => hasMiddlesAtHome(inOrder(order)));
  return [legal, upright].find(({ length }) => length === 1)?.[0];
}

function hasMiddlesAtHome(stickers: Uint8Array): boolean {
  const area = stickers.length / 6;
  return range(6).every((face) => stickers[face * area + Math.floor(area / 2)] === face);
}
