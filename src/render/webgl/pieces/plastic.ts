/** The surface of the solids. Each facet draws its half of each edge and its share of each corner. */

import {
  add,
  centroid,
  dot,
  normalize,
  ORIGIN,
  scale,
  type Vec3,
} from '../../../geometry/vector.js';
import { domeAt, layoutOf, partOf, type Builder, type Face, type Layout } from './face.js';
import type { RoundedCorner, Side } from './rounding.js';

/** How much light reaches the bottom of a groove. */
const GROOVE_EXPOSURE = 0.3;
/** The shader caps exposure at 1, so only the border of an inner wall is shaded. */
const WALL_EXPOSURE = 4;

const SMOOTH_COSINE = Math.cos(Math.PI / 7);

/** A point of a bevel at which this facet's part of the surface meets its neighbours'. */
interface Join {
  readonly direction: Vec3;
  /** The other facets there. */
  readonly sides: readonly Side[];
}

const isUnstickered = (side: Side): boolean => side.isUnstickered;

/** The three joins at a corner: on the edge before it, at the vertex, and on the edge after it. */
function joinsAt({ normal, corners }: Face, at: number): Join[] {
  const towards = ({ neighbor }: RoundedCorner): Join => ({
    direction: normalize(add(normal, neighbor.normal)),
    sides: [neighbor],
  });
  const corner = corners[at];
  const vertexNormal = { direction: corner.vertexNormal, sides: corner.meeting };
  return [towards(corners[(at || corners.length) - 1]), vertexNormal, towards(corner)];
}

function addVertex(
  builder: Builder,
  face: Face,
  [position, normal]: readonly [Vec3, Vec3],
  exposure: number,
  layout?: Layout,
): number {
  const dome = layout ? domeAt(position, layout) : ORIGIN;
  const part = partOf(face, exposure);
  return builder.vertex({
    position,
    normal,
    dome,
    rim: ORIGIN,
    extent: [0, 0],
    wearCoords: ORIGIN,
    part,
  });
}

/** Facets that meet at a slight angle stand for a curved surface, and are shaded as one. */
function smoothNormal({ normal }: Face, { meeting }: RoundedCorner): Vec3 {
  const normals = meeting.map((side) => side.normal);
  return normalize(normals.filter((other) => dot(other, normal) > SMOOTH_COSINE).reduce(add));
}

/** An outer facet: a flat polygon, and a bevel of two segments round it. */
export function addOuterFacet(builder: Builder, face: Face): void {
  const { normal, solid, corners, facet } = face;
  const layout = facet.sticker === undefined ? undefined : layoutOf(face);
  const [flat, slope, join]: number[][] = [[], [], []];
  corners.forEach((corner, at) => {
    const vertex = (way: Vec3, exposure: number, facing = way): number => {
      const position = add(corner.center, scale(way, solid.bevel));
      return addVertex(builder, face, [position, facing], exposure, layout);
    };
    const smooth = smoothNormal(face, corner);
    const top = vertex(normal, 1, smooth);
    flat.push(top, top, top);
    if (solid.bevel === 0) return;
    for (const { direction, sides } of joinsAt(face, at)) {
      const exposure = layout && sides.some(isUnstickered) ? GROOVE_EXPOSURE : 1;
      const halfway = (from: Vec3): Vec3 => normalize(add(from, direction));
      slope.push(vertex(halfway(normal), (3 + exposure) / 4, halfway(smooth)));
      join.push(vertex(direction, exposure));
    }
  });
  builder.polygon([...new Set(flat)]);
  if (solid.bevel === 0) return;
  builder.band(flat, slope);
  builder.band(slope, join);
}

/**
 * An inner wall: a triangle fan that meets the outer facets' bevels. Edges between walls are not
 * rounded, since that would open a hole where four pieces meet.
 */
export function addWall(builder: Builder, face: Face): void {
  const { normal, solid, corners, facet } = face;
  const outline = corners.flatMap(({ center, meeting }, at) => {
    if (meeting.every(isUnstickered)) return [facet.corners[at]];
    return joinsAt(face, at).map(({ direction, sides }) => {
      const reach = sides.every(isUnstickered) ? solid.bevel / dot(direction, normal) : solid.bevel;
      return add(center, scale(direction, reach));
    });
  });
  const hub = addVertex(builder, face, [centroid(facet.corners), normal], WALL_EXPOSURE);
  const rim = outline.map((point) => addVertex(builder, face, [point, normal], GROOVE_EXPOSURE));
  builder.polygon([hub, ...rim, rim[0]]);
}
