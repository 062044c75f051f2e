/** The corners' part of an entry: their twists and tetrads, up to symmetry. */

import { rankSubset, unrankOrientation, unrankSubset } from '../../../search/ranking.js';
import { range } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import {
  CORNERS,
  EIGHT_CHOOSE_FOUR,
  SYMMETRY_BITS,
  SYMMETRY_MASK,
  TETRAD_BIT,
  TWIST_BIT,
} from '../assembly/layout.js';
import { symmetries } from './transforms.js';
import { CORNER_COUNT, cornerByte, newView, symmetryMaps, TETRADS } from './views.js';

const KEY_COUNT = 3 ** (CORNER_COUNT - 1) * EIGHT_CHOOSE_FOUR;
const UNCLASSIFIED = 2 ** 32 - 1;

export const TETRAD_RANKS = Uint8Array.from(range(2 ** CORNER_COUNT), rankSubset);

export function cornerKey(view: Uint8Array): number {
  let twists = 0;
  let tetrad = 0;
  for (let slot = 0; slot < CORNER_COUNT; slot++) {
    const corner = view[CORNERS + slot];
    if (slot < CORNER_COUNT - 1) twists = 3 * twists + (corner >> TWIST_BIT);
    tetrad |= ((corner >> TETRAD_BIT) & 1) << slot;
  }
  return twists * EIGHT_CHOOSE_FOUR + TETRAD_RANKS[tetrad];
}

/**
 * A view whose corners have this key. One corner stands for its whole tetrad, since a key cannot
 * tell them apart.
 */
function exampleOf(key: number): Uint8Array {
  const view = newView();
  const tetrad = unrankSubset(key % EIGHT_CHOOSE_FOUR, CORNER_COUNT / 2);
  unrankOrientation(Math.floor(key / EIGHT_CHOOSE_FOUR), CORNER_COUNT, 3).forEach((twist, slot) => {
    view[CORNERS + slot] = cornerByte(TETRADS.indexOf((tetrad >> slot) & 1), twist);
  });
  return view;
}

export interface CornerClasses {
  /** For each key: its class, packed above a symmetry that takes it to the representative. */
  readonly ofKey: Uint32Array;
  readonly representatives: readonly Uint8Array[];
}

export const cornerClasses = once((): CornerClasses => {
  const ofKey = new Uint32Array(KEY_COUNT).fill(UNCLASSIFIED);
  const representatives: Uint8Array[] = [];
  const image = newView();
  for (let key = 0; key !== -1; key = ofKey.indexOf(UNCLASSIFIED, key)) {
    const representative = exampleOf(key);
    const packedClass = representatives.length << SYMMETRY_BITS;
    symmetryMaps().forEach((map, symmetry) => {
      const imageKey = cornerKey(map.applyToCorners(representative, image));
      if (ofKey[imageKey] === UNCLASSIFIED) {
        ofKey[imageKey] = packedClass | symmetries()[symmetry].inverseIndex;
      }
    });
    representatives.push(representative);
  }
  return { ofKey, representatives };
});

export function unpackClass(packed: number): number {
  return packed >> SYMMETRY_BITS;
}

export function unpackSymmetry(packed: number): number {
  return packed & SYMMETRY_MASK;
}
