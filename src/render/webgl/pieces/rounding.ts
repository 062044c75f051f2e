import type { Facet, Solid } from '../../../geometry/shape.js';
import {
  add,
  centroid,
  cross,
  dot,
  normalize,
  normalOf,
  ORIGIN,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vector.js';

/** A rounded solid is a smaller solid, its core, grown again by a ball of the bevel's radius. */
export interface RoundedFacet {
  readonly facet: Facet;
  readonly normal: Vec3;
  readonly corners: readonly RoundedCorner[];
}

export interface RoundedCorner {
  /** The core's vertex. */
  readonly center: Vec3;
  /** The mean of the normals of the facets that meet here. */
  readonly vertexNormal: Vec3;
  readonly meeting: readonly Side[];
  /** The facet across the edge that runs to the next corner. */
  readonly neighbor: Side;
}

export interface Side {
  readonly normal: Vec3;
  readonly isUnstickered: boolean;
}

interface Vertex {
  readonly point: Vec3;
  readonly meeting: Side[];
}

const SAME_POINT = 1e-6;
/** Keeps the equations solvable where the facets at a vertex are nearly flat. */
const DAMPING = 1e-7;

/** The shortest vector that advances as nearly as possible by 1 along each of these normals. */
function mitre(normals: readonly Vec3[]): Vec3 {
  const rows = [0, 1, 2].map((axis) =>
    normals.reduce(
      (row, normal) => add(row, scale(normal, normal[axis])),
      [axis === 0 ? DAMPING : 0, axis === 1 ? DAMPING : 0, axis === 2 ? DAMPING : 0],
    ),
  );
  const total = normals.reduce(add, ORIGIN);
  const [x, y, z] = rows.map((_, axis) => cross(rows[(axis + 1) % 3], rows[(axis + 2) % 3]));
  return scale([dot(x, total), dot(y, total), dot(z, total)], 1 / dot(rows[0], x));
}

function isSamePoint(a: Vec3, b: Vec3): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]) < SAME_POINT;
}

export function roundSolid({ facets, bevel }: Solid): RoundedFacet[] {
  const sides = facets.map(({ corners, sticker }): Side => ({
    normal: normalOf(corners),
    isUnstickered: sticker === undefined,
  }));
  const vertices: Vertex[] = [];
  const loops = facets.map(({ corners }, facet) =>
    corners.map((point) => {
      let at = vertices.findIndex((vertex) => isSamePoint(vertex.point, point));
      if (at < 0) at = vertices.push({ point, meeting: [] }) - 1;
      vertices[at].meeting.push(sides[facet]);
      return at;
    }),
  );
  const rounded = vertices.map(({ point, meeting }) => {
    const normals = meeting.map(({ normal }) => normal);
    const center = subtract(point, scale(mitre(normals), bevel));
    return { center, vertexNormal: normalize(centroid(normals)), meeting };
  });
  return loops.map((loop, facet) => {
    const side = sides[facet];
    const corners = loop.map((vertex, at): RoundedCorner => {
      const { center, vertexNormal, meeting } = rounded[vertex];
      const next = rounded[loop[(at + 1) % loop.length]].meeting;
      const neighbor = meeting.find((other) => other !== side && next.includes(other)) ?? side;
      return { center, vertexNormal, meeting, neighbor };
    });
    return { facet: facets[facet], normal: side.normal, corners };
  });
}
