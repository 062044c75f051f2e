import { FACES } from '../../puzzles/cube/faces.js';
import { CORNER_FACES, cornerSlots, placementOf, WING_FACES } from '../../puzzles/cube/orbits.js';
import { parityOf } from '../../util/numbers.js';
import {
  CENTRE_STICKERS,
  centresAfter,
  cornerParityOf,
  SIZE,
  WING_SLOTS,
  WING_SOURCES,
  type Path,
} from './moves.js';

/** All that the reduction needs to know of a 4x4. */
export interface Pieces {
  /** For each colour, the mask of its four centres. */
  readonly centres: readonly number[];
  /** The wing in each slot. Wings 2e and 2e + 1 are the pair that make up edge e. */
  readonly wings: readonly number[];
  readonly cornerParity: number;
}

export function piecesOf(stickers: Uint8Array): Pieces {
  const centres = FACES.map(() => 0);
  CENTRE_STICKERS.forEach((sticker, slot) => (centres[stickers[sticker]] |= 1 << slot));
  return {
    centres,
    wings: placementOf(stickers, WING_SLOTS, WING_FACES).pieces,
    cornerParity: parityOf(placementOf(stickers, cornerSlots(SIZE), CORNER_FACES).pieces),
  };
}

export function play({ centres, wings, cornerParity }: Pieces, path: Path): Pieces {
  return {
    centres: centres.map((mask) => path.reduce(centresAfter, mask)),
    wings: wings.map(
      (_, slot) => wings[path.reduceRight((to, move) => WING_SOURCES[move][to], slot)],
    ),
    cornerParity: path.reduce((parity, move) => parity ^ cornerParityOf(move), cornerParity),
  };
}
