import { unsolvable } from '../../core/errors.js';
import { parityOf, sum } from '../../core/numbers.js';
import { BLANK } from '../../core/shape.js';
import { FACE_LETTERS, FACES } from './faces.js';
import {
  centreOrbits,
  centreStickers,
  CORNER_FACES,
  cornerSlots,
  EDGE_FACES,
  edgeSlots,
  fixedCentres,
  placementOf,
  WING_FACES,
  wingDepths,
  wingSlots,
  type Placement,
  type Slots,
} from './orbits.js';
import { isOrientation, relabel } from './orientations.js';

/** Throws `unsolvable`, with the stickers at fault, unless moves can solve this cube. */
export function validateStickers(stickers: Uint8Array, size: number): void {
  checkBlanks(stickers);
  checkCounts(stickers, size);
  const odd = size % 2 === 1;
  const faces = odd ? nameByCentres(stickers, size) : stickers;
  const cornerPlaces = cornerSlots(size);
  const edgePlaces = odd ? edgeSlots(size) : [];
  const corners = placementOf(faces, cornerPlaces, CORNER_FACES);
  const edges = placementOf(faces, edgePlaces, EDGE_FACES);

  const impossible = [
    ...impossiblePieces(corners, cornerPlaces),
    ...impossiblePieces(edges, edgePlaces),
    ...wingDepths(size).flatMap((depth) => impossibleWings(faces, wingSlots(size, depth))),
    ...surplusCentres(faces, size),
  ];
  if (impossible.length > 0) {
    const count = impossible.length === 1 ? 'One piece is' : `${impossible.length} pieces are`;
    throw unsolvable('pieces', `${count} impossible or repeated.`, impossible.flat());
  }
  if (sum(corners.twists) % 3 !== 0) {
    throw unsolvable('twist', 'A corner is twisted.', twisted(corners, cornerPlaces));
  }
  if (sum(edges.twists) % 2 !== 0) {
    throw unsolvable('flip', 'An edge is flipped.', twisted(edges, edgePlaces));
  }
  if (odd && parityOf(corners.pieces) !== parityOf(edges.pieces)) {
    const suspects = [...misplaced(corners, cornerPlaces), ...misplaced(edges, edgePlaces)];
    throw unsolvable('parity', 'Two pieces are swapped.', suspects);
  }
}

function stickersWhere(stickers: Uint8Array, test: (color: number) => boolean): number[] {
  const found: number[] = [];
  stickers.forEach((color, sticker) => test(color) && found.push(sticker));
  return found;
}

function checkBlanks(stickers: Uint8Array): void {
  if (!stickers.includes(BLANK)) return;
  const blanks = stickersWhere(stickers, (color) => color === BLANK);
  const count = blanks.length === 1 ? 'One sticker has' : `${blanks.length} stickers have`;
  throw unsolvable('blank', `${count} no colour yet.`, blanks);
}

function checkCounts(stickers: Uint8Array, size: number): void {
  const counts = FACES.map(() => 0);
  for (const color of stickers) counts[color]++;
  const expected = size * size;
  const wrong = counts.flatMap((count, color) =>
    count === expected ? [] : [`${count} ${FACE_LETTERS[color]}`],
  );
  if (wrong.length === 0) return;
  const isSurplus = (color: number): boolean => counts[color] > expected;
  // A mistyped sticker nearly always makes its piece impossible, which narrows the search.
  const suspects = suspectStickers(stickers, size).filter((at) => isSurplus(stickers[at]));
  throw unsolvable(
    'counts',
    `Each colour needs ${expected} stickers, but there are ${wrong.join(', ')}.`,
    suspects.length > 0 ? suspects : stickersWhere(stickers, isSurplus),
  );
}

function suspectStickers(stickers: Uint8Array, size: number): number[] {
  const impossibleIn = (slots: Slots, homes: Slots): Slots =>
    impossiblePieces(placementOf(stickers, slots, homes), slots);
  return [
    ...impossibleIn(cornerSlots(size), CORNER_FACES),
    ...impossibleIn(size % 2 === 1 ? edgeSlots(size) : [], EDGE_FACES),
    ...wingDepths(size).flatMap((depth) => impossibleWings(stickers, wingSlots(size, depth))),
    ...surplusCentres(stickers, size),
  ].flat();
}

function nameByCentres(stickers: Uint8Array, size: number): Uint8Array {
  const centres = fixedCentres(size);
  const colors = centres.map((centre) => stickers[centre]);
  if (isOrientation(colors)) return relabel(stickers, colors);
  throw unsolvable('pieces', 'The centres are not arranged as on a real cube.', centres);
}

function impossiblePieces({ pieces }: Placement, slots: Slots): Slots {
  return slots.filter((_, slot) => {
    const piece = pieces[slot];
    return piece < 0 || pieces.indexOf(piece) !== pieces.lastIndexOf(piece);
  });
}

/** A wing is known by its colours in order, so it is never twisted: the first match is it. */
function impossibleWings(stickers: Uint8Array, slots: Slots): Slots {
  return impossiblePieces(placementOf(stickers, slots, WING_FACES), slots);
}

/** In each orbit of 24 centres, those of a colour that it has more than four of. */
function surplusCentres(stickers: Uint8Array, size: number): Slots {
  const surplus: number[][] = [];
  for (const [row, column] of centreOrbits(size)) {
    const orbit = centreStickers(size, row, column);
    const counts = FACES.map(() => 0);
    for (const sticker of orbit) counts[stickers[sticker]]++;
    for (const sticker of orbit) if (counts[stickers[sticker]] > 4) surplus.push([sticker]);
  }
  return surplus;
}

function twisted({ twists }: Placement, slots: Slots): number[] {
  return slots.filter((_, slot) => twists[slot] !== 0).flat();
}

function misplaced({ pieces }: Placement, slots: Slots): number[] {
  return slots.filter((_, slot) => pieces[slot] !== slot).flat();
}
