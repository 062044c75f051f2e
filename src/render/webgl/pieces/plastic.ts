/** The surface of the solids. Each facet draws its half of each edge and its share of each corner. */

import { add, centroid, dot, normalize, ORIGIN, scale, type Vec3 } from '../../../core/vector.js';
import { domeAt, layoutOf, partOf, type Builder, type Face, type Layout } from './face.js';
import type { RoundedCorner, Side } from './rounding.js';

/** How much light reaches the bottom of a groove. */
const GROOVE_OPENNESS = 0.3;
/** The shader caps openness at 1, so only the border of an inner wall is shaded. */
const WALL_OPENNESS = 4;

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
  return builder.vertex({ position, normal, dome, rim: ORIGIN, grain: ORIGIN, part });
}

/** A flat middle that curves away in two steps. */
export function addCushion(builder: Builder, face: Face): void {
  const { normal, solid, corners, facet } = face;
  if (solid.bevel === 0) {
    builder.polygon(facet.corners.map((point) => addVertex(builder, face, [point, normal], 1)));
    return;
  }
  const layout = facet.sticker === undefined ? undefined : layoutOf(face);
  const [flat, slope, crest]: number[][] = [[], [], []];
  corners.forEach(({ center }, at) => {
    const vertex = (way: Vec3, openness: number): number =>
      addVertex(builder, face, [add(center, scale(way, solid.bevel)), way], openness, layout);
    const top = vertex(normal, 1);
    for (const { direction, sides } of crestsAt(face, at)) {
      const openness = layout && sides.some(isBare) ? GROOVE_OPENNESS : 1;
      flat.push(top);
      slope.push(vertex(normalize(add(normal, direction)), (3 + openness) / 4));
      crest.push(vertex(direction, openness));
    }
  });
  builder.polygon([...new Set(flat)]);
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
