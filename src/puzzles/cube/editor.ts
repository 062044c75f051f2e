import { CubeError } from '../../core/errors.js';
import type { Editor } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import { range } from '../../util/numbers.js';
import { Cube } from './cube.js';
import { FACE_LETTERS } from './faces.js';
import { applyScheme, inferScheme } from './formats/color-scheme.js';
import { COLOR_LETTERS } from './formats/words.js';
import { outerOrbits } from './homes.js';
import { fixedCentres, placementOf, WING_FACES } from './orbits.js';
import { isOrientation } from './orientations.js';

/** On a cube with blanks, the stickers of pieces that no cube has, or that are painted twice. */
function faultsWhileIncomplete({ stickers, size }: Cube): number[] {
  return outerOrbits(size).flatMap(([slots, colors]) => {
    const { pieces } = placementOf(stickers, slots, colors);
    return slots.flatMap((slot, place) => {
      const painted = slot.filter((sticker) => stickers[sticker] !== BLANK);
      // No piece has two colours of one axis, which shows before it is fully painted.
      const clashes =
        new Set(painted.map((sticker) => stickers[sticker] % 3)).size < painted.length;
      const piece = pieces[place];
      const isWrong =
        piece < 0
          ? painted.length === slot.length
          : pieces.indexOf(piece) !== pieces.lastIndexOf(piece);
      return clashes || isWrong ? painted : [];
    });
  });
}

export const cubeEditor: Editor<Cube> = {
  paint: (cube, sticker, color) => new Cube(cube.stickers.with(sticker, color), cube.scheme),

  cleared({ stickers, size, scheme }) {
    const blank = stickers.map(() => BLANK);
    if (size % 2 === 1) fixedCentres(size).forEach((centre, face) => (blank[centre] = face));
    return new Cube(blank, scheme);
  },

  faults(cube) {
    if (cube.stickers.includes(BLANK)) return faultsWhileIncomplete(cube);
    try {
      cube.validate();
      return [];
    } catch (error) {
      if (error instanceof CubeError) return error.stickers ?? [];
      throw error;
    }
  },

  orbits: ({ size }) =>
    outerOrbits(size)
      .map(([slots, pieces]) => ({ slots, pieces, isOriented: pieces === WING_FACES }))
      .filter(({ slots }) => slots.length > 0),

  inOwnScheme(cube, swatches) {
    const scheme = inferScheme(cube.stickers, cube.size, range(6));
    if (isOrientation(scheme)) return cube;
    return new Cube(
      applyScheme(cube.stickers, scheme),
      scheme.map((color) => swatches[color]),
    );
  },

  write(cube) {
    const { scheme } = cube;
    if (!scheme) return String(cube);
    return String(cube).replace(
      /[^?]/g,
      (face) => COLOR_LETTERS[scheme[FACE_LETTERS.indexOf(face)]],
    );
  },
};
