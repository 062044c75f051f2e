import type { BufferGeometry } from 'three';
import type { Piece } from '../../../geometry/shape.js';
import { dot } from '../../../geometry/vector.js';
import { MeshBuilder } from '../mesh-builder.js';
import { ATTRIBUTES, facesOf, type Face } from './face.js';
import { addOuterFacet, addWall } from './plastic.js';
import { addTile } from './tile.js';

const heightOf = ({ facet, normal }: Face): number => dot(facet.corners[0], normal);

/** Whether a face is coloured plastic that stands on a sticker, like a hand on a dial. */
function standsOn(face: Face, sticker: Face): boolean {
  const isParallel = dot(face.normal, sticker.normal) > 0.999;
  return face.piece === sticker.piece && isParallel && heightOf(face) > heightOf(sticker);
}

export interface PieceGeometry {
  readonly geometry: BufferGeometry;
  /** Indices are in three ranges: what hints also show, the rest of the outside, and the walls. */
  readonly endOfHints: number;
  readonly startOfWalls: number;
}

export function pieceGeometry(pieces: readonly Piece[]): PieceGeometry {
  const faces = facesOf(pieces);
  const stickered = faces.filter(({ facet }) => facet.sticker !== undefined);
  const isOnSticker = (face: Face): boolean =>
    face.solid.color !== undefined && stickered.some((other) => standsOn(face, other));
  const outside = faces.filter(({ isInside }) => !isInside);

  const builder = new MeshBuilder(ATTRIBUTES);
  for (const face of stickered) addTile(builder, face);
  for (const face of outside) if (isOnSticker(face)) addOuterFacet(builder, face);
  const endOfHints = builder.indexCount;
  for (const face of outside) if (!isOnSticker(face)) addOuterFacet(builder, face);
  const startOfWalls = builder.indexCount;
  for (const face of faces) if (face.isInside) addWall(builder, face);
  return { geometry: builder.build(), endOfHints, startOfWalls };
}
