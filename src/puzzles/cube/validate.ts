import { CubeError, unsolvable } from '../../core/errors.js';
import { BLANK } from '../../geometry/shape.js';
import { parityOf, range, sum } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { FACES } from './faces.js';
import { sourceFormatOf } from './formats/source-format.js';
import { faceOf } from './geometry.js';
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
  type Slots,
} from './orbits.js';
import { orientationWith, relabel } from './orientations.js';

/** Throws `unsolvable`, with the stickers at fault, unless moves can solve this cube. */
export function validateStickers(stickers: Uint8Array, size: number): void {
  checkBlanks(stickers);
  checkCounts(stickers, size);
  const fault = findFault(stickers, size);
  if (!fault) return;
  // If every piece is real, the faces are in their places already.
  const order = fault.reason === 'pieces' && sourceFormatOf(stickers).legalOrder?.();
  if (!order) throw fault;
  const suggestion = `The state is legal with its faces in the order ${order}: set face-order to that.`;
  const details = { reason: fault.reason, stickers: fault.stickers, suggestion };
  throw new CubeError('unsolvable', `${fault.message} ${suggestion}`, details);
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
  for (let at = 0; at < stickers.length; at++) counts[stickers[at]]++;
  const expected = size * size;
  const { symbols } = sourceFormatOf(stickers);
  const wrong = counts.flatMap((count, color) =>
    count === expected ? [] : [`${count} of ${symbols[color]}`],
  );
  if (wrong.length === 0) return;
  // A colour in surplus always makes some piece impossible or repeated.
  const suspects = impossiblePieces(relabelByOrientation(stickers, size), size).flat();
  throw unsolvable(
    'counts',
    `Each colour needs ${expected} stickers, but there are ${wrong.join(', ')}.`,
    suspects.filter((at) => counts[stickers[at]] > expected),
  );
}

/** What is wrong with a cube that has the right number of each colour, if anything. */
function findFault(stickers: Uint8Array, size: number): CubeError | undefined {
  const faces = relabelByOrientation(stickers, size);
  const impossible = impossiblePieces(faces, size);
  if (impossible.length > 0) {
    const count = impossible.length === 1 ? 'One piece is' : `${impossible.length} pieces are`;
    return unsolvable('pieces', `${count} impossible or repeated.`, impossible.flat());
  }
  const cornerPlaces = cornerSlots(size);
  const edgePlaces = ifOdd(size, edgeSlots);
  const corners = placementOf(faces, cornerPlaces, CORNER_FACES);
  const edges = placementOf(faces, edgePlaces, EDGE_FACES);
  // Only the sum is wrong, so any piece that is not solved could be the one.
  const unsolved = (slots: Slots): number[] => unsolvedSlots(faces, size, slots).flat();
  if (sum(corners.twists) % 3 !== 0) {
    return unsolvable('twist', 'A corner is twisted.', unsolved(cornerPlaces));
  }
  if (sum(edges.twists) % 2 !== 0) {
    return unsolvable('flip', 'An edge is flipped.', unsolved(edgePlaces));
  }
  if (size % 2 === 1 && parityOf(corners.pieces) !== parityOf(edges.pieces)) {
    const suspects = unsolved([...cornerPlaces, ...edgePlaces]);
    return unsolvable('parity', 'Two pieces are swapped.', suspects);
  }
  return undefined;
}

function ifOdd<T>(size: number, list: (size: number) => readonly T[]): readonly T[] {
  return size % 2 === 1 ? list(size) : [];
}

/** One fixed centre outweighs all 24 corner stickers. */
const CENTRE_WEIGHT = 25;

const allOrientations = once(() =>
  range(36).map((pair) => orientationWith(Math.floor(pair / 6), pair % 6) ?? []),
);

/** Renames the colours for the cube's orientation: by its fixed centres, then by its corners. */
function relabelByOrientation(stickers: Uint8Array, size: number): Uint8Array {
  const votes = FACES.map(() => FACES.map(() => 0));
  for (const at of ifOdd(size, fixedCentres)) {
    votes[faceOf(size, at)][stickers[at]] += CENTRE_WEIGHT;
  }
  for (const at of cornerSlots(size).flat()) votes[faceOf(size, at)][stickers[at]]++;
  const orientations = allOrientations();
  const scores = orientations.map((colors) => sum(colors.map((color, face) => votes[face][color])));
  return relabel(stickers, orientations[scores.indexOf(Math.max(...scores))]);
}

function unsolvedSlots(faces: Uint8Array, size: number, slots: Slots): Slots {
  return slots.filter((slot) => slot.some((at) => faces[at] !== faceOf(size, at)));
}

/** Pieces that no cube has, and those of which this one has too many. */
function impossiblePieces(faces: Uint8Array, size: number): Slots {
  const found = [
    ...unsolvedSlots(
      faces,
      size,
      ifOdd(size, fixedCentres).map((at) => [at]),
    ),
  ];

  /** Adds an orbit's suspects, less the solved ones if the rest of the orbit is solved. */
  function reportSuspects(orbit: Slots, isSuspect: (slot: number) => boolean): void {
    const suspects = orbit.filter((_, slot) => isSuspect(slot));
    const unsolved = unsolvedSlots(faces, size, orbit);
    found.push(...(unsolved.every((slot) => suspects.includes(slot)) ? unsolved : suspects));
  }

  function checkOrbit(slots: Slots, homes: Slots): void {
    const { pieces } = placementOf(faces, slots, homes);
    const isRepeated = (piece: number): boolean =>
      pieces.indexOf(piece) !== pieces.lastIndexOf(piece);
    reportSuspects(slots, (slot) => pieces[slot] < 0 || isRepeated(pieces[slot]));
  }

  checkOrbit(cornerSlots(size), CORNER_FACES);
  checkOrbit(ifOdd(size, edgeSlots), EDGE_FACES);
  for (const depth of wingDepths(size)) checkOrbit(wingSlots(size, depth), WING_FACES);
  for (const [row, column] of centreOrbits(size)) {
    const orbit = centreStickers(size, row, column);
    const counts = FACES.map(() => 0);
    for (const at of orbit) counts[faces[at]]++;
    if (counts.every((count) => count === 4)) continue;
    reportSuspects(
      orbit.map((at) => [at]),
      (slot) => counts[faces[orbit[slot]]] > 4,
    );
  }
  return found;
}
