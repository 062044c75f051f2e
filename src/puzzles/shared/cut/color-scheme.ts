/** Works out which face each colour belongs on, for a puzzle whose colours are not the usual ones. */

import { BLANK } from '../../../geometry/shape.js';
import { cyclicShiftsOf } from '../../../util/lists.js';
import { range } from '../../../util/numbers.js';
import type { Mechanism } from './mechanism.js';
import { impossibleSlots } from './validate.js';

/** For each face, the colour that belongs on it. */
export type ColorScheme = readonly number[];

type Corner = readonly number[];

/** Takes `seed` for the first corner. Two known colours of another corner then tell its others. */
function spreadFrom(
  seed: Corner,
  seen: readonly Corner[],
  real: readonly Corner[],
  faces: number,
): ColorScheme {
  const scheme = new Array<number>(faces).fill(BLANK);
  const assign = (corner: Corner, home: Corner | undefined): void =>
    home?.forEach((face, at) => {
      if (scheme[face] === BLANK && !scheme.includes(corner[at])) scheme[face] = corner[at];
    });
  assign(seed, real[0]);
  for (let round = 0; round < faces && scheme.includes(BLANK); round++) {
    for (const corner of seen) {
      assign(
        corner,
        real.find(([a, b]) => scheme[a] === corner[0] && scheme[b] === corner[1]),
      );
    }
  }
  const unused = range(faces).filter((color) => !scheme.includes(color));
  return scheme.map((color) => (color === BLANK ? (unused.shift() ?? color) : color));
}

/** The stickers, with each colour replaced by its face. */
export function applyScheme(colors: Uint8Array, scheme: ColorScheme): Uint8Array {
  return colors.map((color) => (color === BLANK ? BLANK : scheme.indexOf(color)));
}

/** The scheme that leaves the fewest impossible pieces. `undefined` if the usual one is as good. */
export function inferScheme(mechanism: Mechanism, colors: Uint8Array): ColorScheme | undefined {
  const [corners] = mechanism.kinds;
  const real = corners.flatMap((slot) => cyclicShiftsOf(slot.map((at) => mechanism.solved[at])));
  const whole = corners
    .map((slot) => slot.map((at) => colors[at]))
    .filter((corner) => !corner.includes(BLANK));
  const seen = whole.flatMap(cyclicShiftsOf);
  let best: ColorScheme | undefined;
  let fewest = impossibleSlots(mechanism, colors).length;
  for (const seed of whole) {
    if (fewest === 0) break;
    const scheme = spreadFrom(seed, seen, real, mechanism.design.faces.length);
    const { length } = impossibleSlots(mechanism, applyScheme(colors, scheme));
    if (length < fewest) [best, fewest] = [scheme, length];
  }
  return best;
}
