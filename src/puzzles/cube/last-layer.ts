import type { Arrow, Drawing, Polygon } from '../../geometry/drawing.js';
import type { Vec2 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { B, D, F, FACES, L, opposite, R, U } from './faces.js';
import { cellOf, faceOf, stickerAt } from './geometry.js';
import { outerOrbits } from './homes.js';
import { fixedCentres, placementOf } from './orbits.js';
import { orientationWith, relabel } from './orientations.js';
import type { CubeState } from './state.js';

/** The side stickers' depth, and their gap from the top face, in stickers of a 3x3. */
const SIDE_DEPTH = 0.42;
const SIDE_GAP = 0.08;

const SIDES = [R, F, L, B];

function turnedColor(color: number, quarters: number): number {
  return color === U ? U : SIDES[(SIDES.indexOf(color) + quarters) % 4];
}

/** Names colours after the faces of the lower layers, so that a rotated cube reads the same. */
function relabelByLowerLayers({ stickers, size }: CubeState): Uint8Array {
  const reach = (size - 1) / 2;
  const colorOn = (face: number): number =>
    stickers[
      size % 2 === 1 ? fixedCentres(size)[face] : stickerAt(size, face, [reach, -reach, reach])
    ];
  const orientation = orientationWith(opposite(colorOn(D)), colorOn(F));
  return orientation ? relabel(stickers, orientation) : stickers;
}

export function lastLayerOf(cube: CubeState): Drawing {
  const { size } = cube;
  const [depth, gap] = [SIDE_DEPTH, SIDE_GAP].map((part) => (part * Math.max(size, 3)) / 3);
  const margin = depth + gap;
  const middle = margin + size / 2;
  const fromAbove = (sticker: number): Vec2 => {
    const [x, , z] = cellOf(size, sticker);
    return [middle + x, middle + z];
  };

  const sides = SIDES.flatMap((face) =>
    range(size).map((column): Polygon => {
      const sticker = face * size * size + column;
      const [x, y] = fromAbove(sticker);
      const [outX, , outY] = FACES[face].normal;
      const at = (out: number, along: number): Vec2 => [
        x + outX * (0.5 + out) + outY * along,
        y + outY * (0.5 + out) + outX * along,
      ];
      const corners = [at(gap, -0.5), at(gap, 0.5), at(margin, 0.5), at(margin, -0.5)];
      return { kind: 'polygon', corners, sticker };
    }),
  );

  const faces = relabelByLowerLayers(cube);
  const isOnTop = (slot: readonly number[]): boolean =>
    slot.some((each) => faceOf(size, each) === U);
  const arrowsAfter = (quarters: number): Arrow[] =>
    outerOrbits(size).flatMap(([slots, colors]) => {
      // The same pieces, by the colours that they would have if the top layer were turned.
      const turned = colors.map((piece) =>
        piece.includes(U) ? piece.map((color) => turnedColor(color, quarters)) : piece,
      );
      return placementOf(faces, slots, turned).pieces.flatMap((piece, place): Arrow[] => {
        if (piece < 0 || piece === place || !isOnTop(slots[place]) || !isOnTop(slots[piece])) {
          return [];
        }
        const [from, to] = [place, piece].map((slot) => fromAbove(slots[slot][0]));
        return [{ kind: 'arrow', from, to, stickers: slots[place] }];
      });
    });
  // A last turn of U is no part of a case, so the one that leaves fewest arrows is taken.
  const arrows = range(4)
    .map(arrowsAfter)
    .reduce((fewest, each) => (each.length < fewest.length ? each : fewest));

  return {
    width: 2 * middle,
    height: 2 * middle,
    figures: [
      ...sides,
      { kind: 'grid', corner: [margin, margin], size, firstSticker: 0 },
      ...arrows,
    ],
  };
}
