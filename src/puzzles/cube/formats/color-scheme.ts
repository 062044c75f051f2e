/** Decides which face each typed colour belongs on. */

import { BLANK } from '../../../geometry/shape.js';
import { permutationsOf } from '../../../util/lists.js';
import { range, sum } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import { FACES, opposite } from '../faces.js';
import {
  CORNER_FACES,
  cornerSlots,
  edgeSlots,
  fixedCentres,
  wingDepths,
  wingSlots,
} from '../orbits.js';
import { isOrientation } from '../orientations.js';

/** The symbol of each face's colour, in face order. */
export type ColorScheme = readonly number[];

type Score = (scheme: ColorScheme) => number;

const allSchemes = once((): ColorScheme[] => permutationsOf(range(6)));

const codeOf = (colors: readonly number[]): number =>
  colors.reduce((code, color) => code * 6 + color, 0);

const realCorners = once(
  () =>
    new Set(
      CORNER_FACES.flatMap(([a, b, c]) =>
        [
          [a, b, c],
          [b, c, a],
          [c, a, b],
        ].map(codeOf),
      ),
    ),
);

/** Counts the corners and edges that could not exist under a scheme. Blanks fit anything. */
export function impossiblePieceCounter(symbols: Uint8Array, size: number): Score {
  const slots = [
    ...cornerSlots(size),
    ...(size % 2 === 1 ? edgeSlots(size) : []),
    ...wingDepths(size).flatMap((depth) => wingSlots(size, depth)),
  ];
  const pieces = slots.map((slot) =>
    slot.map((at) => symbols[at]).filter((symbol) => symbol !== BLANK),
  );
  const corners = pieces.filter((piece) => piece.length === 3);
  const pairs = new Uint32Array(36);
  for (const piece of pieces) if (piece.length === 2) pairs[codeOf(piece)]++;
  return (scheme) => {
    const isReal = (corner: number[]): boolean =>
      realCorners().has(codeOf(corner.map((symbol) => scheme.indexOf(symbol))));
    const impossiblePairs = scheme.map(
      (symbol, face) =>
        pairs[codeOf([symbol, symbol])] + pairs[codeOf([symbol, scheme[opposite(face)]])],
    );
    return corners.filter((corner) => !isReal(corner)).length + sum(impossiblePairs);
  };
}

function centreMatchCounter(symbols: Uint8Array, size: number): Score {
  const centres = size % 2 === 1 ? fixedCentres(size) : [];
  return (scheme) => centres.filter((at, face) => symbols[at] === scheme[face]).length;
}

/** A scrambled 2x2 can have this many stickers at home by chance. */
const CHANCE_AT_HOME = 18;

/** How many stickers a scheme puts on their own face, if that is most of them; otherwise 0. */
function majorityCounter(symbols: Uint8Array, size: number): Score {
  const counts = FACES.map((_, face) => {
    const onFace = new Uint32Array(BLANK + 1);
    for (let at = face * size * size; at < (face + 1) * size * size; at++) onFace[symbols[at]]++;
    return onFace;
  });
  return (scheme) => {
    const atHome = sum(scheme.map((symbol, face) => counts[face][symbol]));
    return atHome > Math.max(symbols.length / 2, CHANCE_AT_HOME) ? atHome : 0;
  };
}

/** Keeping the usual colour on U matters most, then on F, then on the rest. */
const FACE_WEIGHTS = [32, 8, 16, 4, 2, 1];
/** A matching fixed centre outweighs one impossible piece, but not two. */
const CENTRE_WEIGHT = 1.5;

/** The best by the first score; each later score breaks the ties that are left. */
function bestScheme(scores: readonly Score[]): ColorScheme {
  return scores.reduce((schemes, score) => {
    const points = schemes.map(score);
    const most = Math.max(...points);
    return schemes.filter((_, index) => points[index] === most);
  }, allSchemes())[0];
}

/**
 * Infers each face's colour: the pieces give the colours' arrangement, and the fixed centres or
 * most of the stickers give the orientation. `usual` decides whatever is still ambiguous.
 */
export function inferScheme(symbols: Uint8Array, size: number, usual: ColorScheme): ColorScheme {
  const countImpossible = impossiblePieceCounter(symbols, size);
  const centres = centreMatchCounter(symbols, size);
  return bestScheme([
    (scheme) => CENTRE_WEIGHT * centres(scheme) - countImpossible(scheme),
    (scheme) => Number(isOrientation(scheme.map((symbol) => usual.indexOf(symbol)))),
    majorityCounter(symbols, size),
    (scheme) => sum(FACE_WEIGHTS.filter((_, face) => scheme[face] === usual[face])),
  ]);
}

/** The stickers, with each symbol replaced by its face. */
export function applyScheme(symbols: Uint8Array, scheme: ColorScheme): Uint8Array {
  const faces = new Uint8Array(BLANK + 1).fill(BLANK);
  scheme.forEach((symbol, face) => (faces[symbol] = face));
  return symbols.map((symbol) => faces[symbol]);
}
