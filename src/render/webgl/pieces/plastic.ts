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
const GROOVE_OPENNESS = 0.3;
/** The shader caps openness at 1, so only the border of an inner wall is shaded. */
const WALL_OPENNESS = 4;

const SMOOTH_COSINE = Math.cos(Math.PI / 7);

/** A point where facets hand over to one another. */
interface Crest {
  readonly direction: Vec3;
  /** The other facets there. */
  readonly sides: readonly Side[];
}

const isBare = (side: Side): boolean => side.isBare;

/** Round one corner: on the edge before it, at its summit, and on the edge after it. */
function crestsAt({ normal, corners }: Face, at: number): Crest[] {
  const towards = ({ neighbor }: RoundedCorner): Crest => ({
    direction: normalize(add(normal, neighbor.normal)),
    sides: [neighbor],
  });
  const corner = corners[at];
  const summit = { direction: corner.summit, sides: corner.meeting };
  return [towards(corners[(at || corners.length) - 1]), summit, towards(corner)];
}

function addVertex(
  builder: Builder,
  face: Face,
  [position, normal]: readonly [Vec3, Vec3],
  openness: number,
  layout?: Layout,
): number {
  const dome = layout ? domeAt(position, layout) : ORIGIN;
  const part = partOf(face, openness);
  return builder.vertex({
    position,
    normal,
    dome,
    rim: ORIGIN,
    extent: [0, 0],
    grain: ORIGIN,
    part,
  });
}

/** Facets that meet at a slight angle stand for a curved surface, and are shaded as one. */
function smoothNormal({ normal }: Face, { meeting }: RoundedCorner): Vec3 {
  const normals = meeting.map((side) => side.normal);
  return normalize(normals.filter((other) => dot(other, normal) > SMOOTH_COSINE).reduce(add));
}

/** A flat middle that curves away in two steps. */
export function addCushion(builder: Builder, face: Face): void {
  const { normal, solid, corners, facet } = face;
  const layout = facet.sticker === undefined ? undefined : layoutOf(face);
  const [flat, slope, crest]: number[][] = [[], [], []];
  corners.forEach((corner, at) => {
    const vertex = (way: Vec3, openness: number, facing = way): number => {
      const position = add(corner.center, scale(way, solid.bevel));
      return addVertex(builder, face, [position, facing], openness, layout);
    };
    const smooth = smoothNormal(face, corner);
    const top = vertex(normal, 1, smooth);
    flat.push(top, top, top);
    if (solid.bevel === 0) return;
    for (const { direction, sides } of crestsAt(face, at)) {
      const openness = layout && sides.some(isBare) ? GROOVE_OPENNESS : 1;
      const halfway = (from: Vec3): Vec3 => normalize(add(from, direction));
      slope.push(vertex(halfway(normal), (3 + openness) / 4, halfway(smooth)));
      crest.push(vertex(direction, openness));
    }
  });
  builder.polygon([...new Set(flat)]);
  if (solid.bevel === 0) return;
  builder.band(flat, slope);
  builder.band(slope, crest);
}

/** A fan that meets the cushions. Edges between walls are sharp, or the page would show between four of them. */
export function addWall(builder: Builder, face: Face): void {
  const { normal, solid, corners, facet } = face;
  const outline = corners.flatMap(({ center, meeting }, at) => {
    if (meeting.every(isBare)) return [facet.corners[at]];
    return crestsAt(face, at).map(({ direction, sides }) => {
      const reach = sides.every(isBare) ? solid.bevel / dot(direction, normal) : solid.bevel;
      return add(center, scale(direction, reach));
    });
  });
  const hub = addVertex(builder, face, [centroid(facet.corners), normal], WALL_OPENNESS);
  const rim = outline.map((point) => addVertex(builder, face, [point, normal], GROOVE_OPENNESS));
  builder.polygon([hub, ...rim, rim[0]]);
}
