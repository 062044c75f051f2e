/** One face of a puzzle, as a person sees it when they turn it toward them. */

import type { Facet, Shape } from '../../geometry/shape.js';
import { cross, dot, normalize, normalOf, type Vec2, type Vec3 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';

/** Degrees off head-on, so that two neighbours of the face show too. */
const TILT = 22;

/** Each face's stickers are numbered in one run. */
function facetsOf(shape: Shape, face: number): Required<Facet>[] {
  const body = shape.body();
  const facets = body.kind === 'grid' ? [] : body.pieces.flat().flatMap((solid) => solid.facets);
  const stickers = facets.filter((facet): facet is Required<Facet> => facet.sticker !== undefined);
  const perFace = stickers.length / shape.palette.length;
  return stickers
    .filter(({ sticker }) => Math.floor(sticker / perFace) === face)
    .sort((a, b) => a.sticker - b.sticker);
}

export function faceNormal(shape: Shape, face: number): Vec3 {
  const body = shape.body();
  return body.kind === 'grid'
    ? body.faces[face].normal
    : normalOf(facetsOf(shape, face)[0].corners);
}

const isUpOrDown = ([, y]: Vec3): boolean => Math.abs(y) > 0.99;

/** A side stays upright. The top or the bottom is reached by tipping the puzzle from the front. */
function rightOf(normal: Vec3): Vec3 {
  return isUpOrDown(normal) ? [1, 0, 0] : normalize(cross([0, 1, 0], normal));
}

export function viewOnto(shape: Shape, face: number): { longitude: number; latitude: number } {
  const normal = faceNormal(shape, face);
  const [x, y, z] = normal;
  const degrees = 180 / Math.PI;
  return isUpOrDown(normal)
    ? { longitude: TILT, latitude: Math.sign(y) * (90 - 1.5 * TILT) }
    : {
        longitude: TILT + Math.atan2(x, z) * degrees,
        latitude: TILT + (Math.asin(y) * degrees) / 2,
      };
}

/** The outline of each of a face's stickers, in their order, with y running down. */
export function faceOutlines(shape: Shape, face: number): Vec2[][] {
  const body = shape.body();
  if (body.kind === 'grid') {
    return range(body.size ** 2).map((place) => {
      const [x, y] = [place % body.size, Math.floor(place / body.size)];
      return [0, 1, 3, 2].map((corner) => [x + (corner & 1), y + (corner >> 1)]);
    });
  }
  const normal = faceNormal(shape, face);
  const right = rightOf(normal);
  const down = cross(right, normal);
  return facetsOf(shape, face).map(({ corners }) =>
    corners.map((corner) => [dot(corner, right), dot(corner, down)]),
  );
}
