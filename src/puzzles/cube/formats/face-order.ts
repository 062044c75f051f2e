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

/** How a state was written, so that an error can use the same symbols and face order. */
export interface SourceFormat {
  /** The character that stood for each face's colour. */
  readonly symbols: string;
  /** The stickers that the same text gives in another face order. */
  readonly inOrder: (order: string) => Uint8Array;
}

/** Keyed by a cube's stickers, which are never changed. Plain facelets need no entry. */
export const sourceFormats = new WeakMap<Uint8Array, SourceFormat>();

export function sourceFormatOf(stickers: Uint8Array): SourceFormat {
  return (
    sourceFormats.get(stickers) ?? {
      symbols: FACE_LETTERS,
      inOrder: (order) => arrange(stickers, order),
    }
  );
}

/** The one common order in which the text of these stickers is legal. A guess would mislead. */
export function onlyLegalOrder(
  stickers: Uint8Array,
  isLegal: (stickers: Uint8Array) => boolean,
): string | undefined {
  const { inOrder } = sourceFormatOf(stickers);
  const legal = COMMON_ORDERS.filter((order) => isLegal(inOrder(order)));
  // A nearly solved cube is legal when it is turned round, too.
  const upright = legal.filter((order) =>
    range(6).every(
      (face) => inOrder(order)[Math.floor(((face + 0.5) * stickers.length) / 6)] === face,
    ),
  );
  return [legal, upright].find(({ length }) => length === 1)?.[0];
}
