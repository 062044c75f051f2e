import type { Piece, Solid } from '../../../geometry/shape.js';
import {
  centroid,
  cross,
  dot,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vector.js';
import { BODY_CODE } from '../color-table.js';
import type { MeshBuilder } from '../mesh-builder.js';
import { roundSolid, type RoundedFacet } from './rounding.js';

export const ATTRIBUTES = {
  position: 3,
  normal: 3,
  /** From the middle of a stickered facet; about 1 long at its edge. */
  dome: 3,
  /** From the inner polygon of a sticker; 1 long at the sticker's rounded edge. */
  rim: 3,
  /** On a sticker, x + y · |rim| runs from 0 at its middle to 1 at its edge. Elsewhere zero. */
  extent: 2,
  /** On a sticker: two coordinates for its wear, and their symmetry. Elsewhere zero. */
  wearCoords: 3,
  /** The piece, the sticker or −1, the plastic's colour code, and the exposure to light. */
  part: 4,
};

export type Builder = MeshBuilder<keyof typeof ATTRIBUTES>;

/** A facet, with its solid and the index of its piece. */
export interface Face extends RoundedFacet {
  readonly piece: number;
  readonly solid: Solid;
  /** Whether it faces other pieces, and so shows only in grooves and turns. */
  readonly isInside: boolean;
}

export interface Layout {
  readonly middle: Vec3;
  /** Each edge's outward normal, in the plane of the facet. */
  readonly outwards: readonly Vec3[];
  /** From the middle to the nearest edge. */
  readonly halfWidth: number;
}

const hasStickers = ({ facets }: Solid): boolean =>
  facets.some(({ sticker }) => sticker !== undefined);

export function facesOf(pieces: readonly Piece[]): Face[] {
  return pieces.flatMap((solids, piece) => {
    // A piece that shows no colour at all is the puzzle's core.
    const isCore = solids.every((solid) => solid.color === undefined && !hasStickers(solid));
    return solids.flatMap((solid) => {
      const hasInnerWalls = isCore || hasStickers(solid);
      return roundSolid(solid).map(({ facet, normal, corners }): Face => {
        const isInside = hasInnerWalls && facet.sticker === undefined;
        return { facet, normal, corners, piece, solid, isInside };
      });
    });
  });
}

export function layoutOf({ facet: { corners }, normal }: Face): Layout {
  const middle = centroid(corners);
  const outwards = corners.map((corner, at) =>
    normalize(cross(subtract(corners[(at + 1) % corners.length], corner), normal)),
  );
  const distances = corners.map((corner, at) => dot(subtract(corner, middle), outwards[at]));
  return { middle, outwards, halfWidth: Math.min(...distances) };
}

export function domeAt(point: Vec3, { middle, halfWidth }: Layout): Vec3 {
  return scale(subtract(point, middle), 1 / halfWidth);
}

export function partOf({ piece, facet, solid }: Face, exposure: number): number[] {
  return [piece, facet.sticker ?? -1, solid.color ?? BODY_CODE, exposure];
}
