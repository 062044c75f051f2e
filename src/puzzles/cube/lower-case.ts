/** Many big-cube sheets mean the inner slice by `r`, where SiGN means two layers. */

import type { StepWarning } from '../../core/syntax.js';
import type { CubeMove } from './move.js';
import { permutationOn, sampleLayers } from './upright-rotation.js';

/** No algorithm on a sheet is longer. */
const MOST_MOVES = 200;
/** A commutator or a parity leaves no more stickers off their faces. A slice alone moves 16. */
const MOST_MOVED = 8;
/** How many times as many stickers SiGN's reading must move, for it to be doubted. */
const LEAST_RATIO = 1.5;

/** How many stickers do not have their face's commonest colour. */
function countMoved(size: number, moves: readonly CubeMove[]): number {
  const stickers = permutationOn(size, sampleLayers(size))(moves);
  const area = stickers.length / 6;
  const counts = new Uint8Array(36);
  stickers.forEach((from, to) => counts[Math.floor(to / area) * 6 + Math.floor(from / area)]++);
  let moved = stickers.length;
  for (let face = 0; face < 6; face++) moved -= Math.max(...counts.slice(face * 6, face * 6 + 6));
  return moved;
}

/** Warns if the moves wreck the cube as they were read, but are an algorithm with inner slices. */
export function reviewLowerCase(
  size: number,
  moves: readonly CubeMove[],
  textOf: (step: number) => string,
): StepWarning | undefined {
  if (size < 4 || moves.length > MOST_MOVES) return undefined;
  const middle = (size + 1) / 2;
  const texts = moves.map((_, step) => textOf(step));
  // `2R` shows that the writer knows SiGN, and `r` beside `Rw` has a warning of its own.
  const hasOtherSpelling = texts.some((text) => /^\d|w/.test(text));
  const asSlices = moves.map((move, step) => {
    const text = texts[step];
    if (/^[urfdlb]/.test(text) && move.outer === 1 && !hasOtherSpelling) {
      return { ...move, outer: 2 };
    }
    const isAllInner = /^[mes]/.test(text) && size % 2 === 1 && move.outer === 2;
    return isAllInner ? { ...move, outer: middle, inner: middle } : move;
  });
  const step = asSlices.findIndex((move, at) => move !== moves[at]);
  if (step < 0) return undefined;
  const moved = countMoved(size, asSlices);
  if (moved === 0 || moved > MOST_MOVED || countMoved(size, moves) < LEAST_RATIO * moved) {
    return undefined;
  }
  const dialect = asSlices.some((move, at) => move.inner !== moves[at].inner) ? 'blind' : 'slice';
  return {
    step,
    code: 'lower-case',
    problem: 'is read as several layers, but one inner slice would leave far more solved',
    suggestion: `For that, set notation to “${dialect}”.`,
  };
}
