import type { BufferGeometry } from 'three';
import type { Piece, Solid } from '../../../core/shape.js';
import {
  add,
  centroid,
  cross,
  dot,
  normalize,
  ORIGIN,
  scale,
  subtract,
  type Vec3,
} from '../../../core/vector.js';
import { MeshBuilder } from '../mesh-builder.js';
import { BODY_CODE } from '../paints.js';
import { roundSolid, type RoundedFacet, type Side } from './rounding.js';

const ATTRIBUTES = {
  position: 3,
  normal: 3,
  /** From the middle of a stickered facet; about 1 long at its edge. */
  dome: 3,
  /** From the inner polygon of a sticker; 1 long at the sticker's rounded edge. */
  rim: 3,
  /** On a sticker: two coordinates for its wear, and their symmetry. Elsewhere zero. */
  grain: 3,
  /** The piece, the sticker or −1, the plastic's paint code, and the openness to light. */
  part: 4,
};

type Builder = MeshBuilder<keyof typeof ATTRIBUTES>;

/** A facet, with what it needs to know of its owners. */
interface Face extends RoundedFacet {
  readonly piece: number;
  readonly solid: Solid;
  /** Whether its solid has stickers, so that its bare facets lie inside the puzzle. */
  readonly isCased: boolean;
}

/** A sticker's corners have this radius, in bevels, or this share of its width if that is less. */
const CORNER_IN_BEVELS = 1.75;
const CORNER_IN_HALF_WIDTHS = 0.45;
/** A tile reaches beyond its sticker, so that the shader can smooth the edge. */
const TILE_REACH = 1.1;
/** How far a tile floats, in half widths: enough for a 16-bit depth buffer. */
const TILE_HEIGHT = 0.006;
/** How much light reaches the bottom of a groove, and the inside of the puzzle. */
const GROOVE_OPENNESS = 0.3;
const INSIDE_OPENNESS = 0.75;

/** Where two lines or planes meet that lie `a` and `b` along the unit normals `first` and `second`. */
function meet(first: Vec3, a: number, second: Vec3, b: number): Vec3 {
  const cosine = dot(first, second);
  const squaredSine = 1 - cosine * cosine;
  if (squaredSine < 1e-9) return scale(first, a);
  return scale(add(scale(first, a - b * cosine), scale(second, b - a * cosine)), 1 / squaredSine);
}

/** A facet's middle, each edge's outward direction, and the distance to the nearest edge. */
function layoutOf({ facet: { corners }, normal }: Face): [Vec3, Vec3[], number] {
  const middle = centroid(corners);
  const outwards = corners.map((corner, at) =>
    normalize(cross(subtract(corners[(at + 1) % corners.length], corner), normal)),
  );
  const distances = corners.map((corner, at) => dot(subtract(corner, middle), outwards[at]));
  return [middle, outwards, Math.min(...distances)];
}

function partOf({ piece, facet, solid }: Face, openness: number): number[] {
  return [piece, facet.sticker ?? -1, solid.color ?? BODY_CODE, openness];
}

/**
 * Turns are rotations about the centre, so the way from the middle of a face to a sticker turns
 * with that sticker. Wear drawn in that frame does not jump when the sticker takes its new slot.
 */
function grainOf({ facet, normal }: Face, middle: Vec3): (dome: Vec3) => Vec3 {
  const sideways = cross(normal, middle);
  const isCentral = Math.hypot(...sideways) < 1e-6;
  const across = normalize(isCentral ? subtract(facet.corners[0], middle) : sideways);
  const along = cross(normal, across);
  return (dome) => [dot(dome, across), dot(dome, along), isCentral ? facet.corners.length : 1];
}

/** A sticker: an inner polygon, and a border in which the shader finds the rounded outline. */
function addTile(builder: Builder, face: Face): void {
  const { facet, normal, solid, corners } = face;
  const [middle, outwards, halfWidth] = layoutOf(face);
  const margins = corners.map(({ center }, at) => {
    const flatInset = dot(subtract(facet.corners[at], center), outwards[at]);
    return Math.min(Math.max(flatInset, solid.bevel), halfWidth / 2);
  });
  const room = halfWidth - Math.max(...margins);
  const radius = Math.min(CORNER_IN_BEVELS * solid.bevel, CORNER_IN_HALF_WIDTHS * room);
  const grain = grainOf(face, middle);
  const part = partOf(face, 1);

  const loops = facet.corners.map((corner, at) => {
    const before = (at || corners.length) - 1;
    const [first, second] = [outwards[before], outwards[at]];
    const border = radius * TILE_REACH;
    const inner = subtract(
      corner,
      meet(first, margins[before] + border, second, margins[at] + border),
    );
    return [ORIGIN, first, meet(first, 1, second, 1), second].map((direction) => {
      const point = add(inner, scale(direction, border));
      const dome = scale(subtract(point, middle), 1 / halfWidth);
      const position = add(point, scale(normal, TILE_HEIGHT * halfWidth));
      const rim = scale(direction, TILE_REACH);
      return builder.vertex({ position, normal, dome, rim, grain: grain(dome), part });
    });
  });
  builder.polygon(loops.map(([inner]) => inner));
  builder.band(
    loops.flatMap(([inner]) => [inner, inner, inner]),
    loops.flatMap(([, ...outer]) => outer),
  );
}

/** A facet's flat middle, and its half of each rounded edge and its share of each corner. */
function addCushion(builder: Builder, face: Face): void {
  const { normal, solid, corners, facet, isCased } = face;
  const isInside = isCased && facet.sticker === undefined;
  const layout = facet.sticker === undefined ? undefined : layoutOf(face);
  const vertex = (center: Vec3, direction: Vec3, openness: number, reach = direction): number => {
    const position = add(center, scale(reach, solid.bevel));
    const dome = layout ? scale(subtract(position, layout[0]), 1 / layout[2]) : ORIGIN;
    const part = partOf(face, openness);
    return builder.vertex({ position, normal: direction, dome, rim: ORIGIN, grain: ORIGIN, part });
  };
  const opennessAmong = (sides: readonly Side[]): number =>
    isCased && sides.some(({ isBare }) => isBare) ? GROOVE_OPENNESS : 1;

  const [flat, slope, crest]: number[][] = [[], [], []];
  corners.forEach(({ center, summit, meeting, neighbor }, at) => {
    const top = vertex(center, normal, isInside ? INSIDE_OPENNESS : 1);
    flat.push(top, top, top);
    const previous = corners[(at || corners.length) - 1].neighbor;
    for (const sides of [[previous], meeting, [neighbor]]) {
      const isEdge = sides !== meeting;
      const direction = isEdge ? normalize(add(normal, sides[0].normal)) : summit;
      const openness = isInside ? GROOVE_OPENNESS : opennessAmong(sides);
      // Edges inside the puzzle only look round, or the page would show between four of them.
      const isSharp = isInside && sides.every(({ isBare }) => isBare);
      const reach = isSharp ? scale(direction, 1 / dot(direction, normal)) : direction;
      crest.push(vertex(center, direction, openness, reach));
      if (!isInside) {
        slope.push(vertex(center, normalize(add(normal, direction)), (3 + openness) / 4));
      }
    }
  });
  builder.polygon(flat.filter((_, at) => at % 3 === 0));
  if (!isInside) builder.band(flat, slope);
  builder.band(isInside ? flat : slope, crest);
}

/** Gives the geometry, and how many of its first indices draw the stickers. */
export function pieceGeometry(pieces: readonly Piece[]): [BufferGeometry, number] {
  const faces = pieces.flatMap((solids, piece) =>
    solids.flatMap((solid) => {
      const isCased = solid.facets.some(({ sticker }) => sticker !== undefined);
      return roundSolid(solid).map((rounded): Face => ({ ...rounded, piece, solid, isCased }));
    }),
  );
  const stickered = faces.filter(({ facet }) => facet.sticker !== undefined);
  const bare = faces.filter(({ facet }) => facet.sticker === undefined);
  const builder = new MeshBuilder(ATTRIBUTES);
  // Outermost first, so that the depth test spares the shading of what they hide.
  for (const face of stickered) addTile(builder, face);
  const tileIndices = builder.indexCount;
  for (const face of [...stickered, ...bare]) addCushion(builder, face);
  return [builder.build(), tileIndices];
}
