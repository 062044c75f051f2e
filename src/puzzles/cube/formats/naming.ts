/** Decides which face each typed colour belongs on. */

import { BLANK } from '../../../geometry/shape.js';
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
export type Naming = readonly number[];

type Score = (naming: Naming) => number;

function permutationsOf(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutationsOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

const allNamings = once((): Naming[] => permutationsOf(range(6)));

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

/** Counts the corners and edges that could not exist under a naming. Blanks fit anything. */
export function misfitsOf(symbols: Uint8Array, size: number): Score {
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
  return (naming) => {
    const isReal = (corner: number[]): boolean =>
      realCorners().has(codeOf(corner.map((symbol) => naming.indexOf(symbol))));
    const neverMeet = naming.map(
      (symbol, face) =>
        pairs[codeOf([symbol, symbol])] + pairs[codeOf([symbol, naming[opposite(face)]])],
    );
    return corners.filter((corner) => !isReal(corner)).length + sum(neverMeet);
  };
}

function centresOf(symbols: Uint8Array, size: number): Score {
  const centres = size % 2 === 1 ? fixedCentres(size) : [];
  return (naming) => centres.filter((at, face) => symbols[at] === naming[face]).length;
}

/** A scrambled 2x2 can have this many stickers at home by chance. */
const CHANCE_AT_HOME = 18;

/** How many stickers a naming puts on their own face, if that is most of them; otherwise 0. */
function majorityOf(symbols: Uint8Array, size: number): Score {
  const counts = FACES.map((_, face) => {
    const onFace = new Uint32Array(BLANK + 1);
    for (let at = face * size * size; at < (face + 1) * size * size; at++) onFace[symbols[at]]++;
    return onFace;
  });
  return (naming) => {
    const atHome = sum(naming.map((symbol, face) => counts[face][symbol]));
    return atHome > Math.max(symbols.length / 2, CHANCE_AT_HOME) ? atHome : 0;
  };
}

/** Keeping the usual colour on U matters most, then on F, then on the rest. */
const FACE_WEIGHTS = [32, 8, 16, 4, 2, 1];
/** One wrong piece does not outvote a fixed centre, but several do. */
const CENTRE_WEIGHT = 1.5;

/** The best by the first score; each later score breaks the ties that are left. */
function best(scores: readonly Score[]): Naming {
  return scores.reduce((namings, score) => {
    const points = namings.map(score);
    const most = Math.max(...points);
    return namings.filter((_, index) => points[index] === most);
  }, allNamings())[0];
}

/**
 * The pieces tell the colour scheme, and the fixed centres or most of the stickers tell how the
 * cube is held. What they leave open is as in `usual`.
 */
export function inferNaming(symbols: Uint8Array, size: number, usual: Naming): Naming {
  const misfits = misfitsOf(symbols, size);
  const centres = centresOf(symbols, size);
  return best([
    (naming) => CENTRE_WEIGHT * centres(naming) - misfits(naming),
    (naming) => Number(isOrientation(naming.map((symbol) => usual.indexOf(symbol)))),
    majorityOf(symbols, size),
    (naming) => sum(FACE_WEIGHTS.filter((_, face) => naming[face] === usual[face])),
  ]);
}

/** The stickers, with each symbol replaced by its face. */
export function applyNaming(symbols: Uint8Array, naming: Naming): Uint8Array {
  const faces = new Uint8Array(BLANK + 1).fill(BLANK);
  naming.forEach((symbol, face) => (faces[symbol] = face));
  return symbols.map((symbol) => faces[symbol]);
}
