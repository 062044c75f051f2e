import {
  add,
  AXES,
  cross,
  dot,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vector.js';

/** Lengths closer than this are equal. */
export const TOLERANCE = 1e-6;

/** The boundary of the points whose height along `normal` is at most `offset`. */
export interface Plane {
  readonly normal: Vec3;
  readonly offset: number;
}

/** A convex polygon, with its corners anticlockwise. Empty if it has been clipped away. */
export type Polygon = readonly Vec3[];

export function flip({ normal, offset }: Plane): Plane {
  return { normal: scale(normal, -1), offset: -offset };
}

export function signedDistance(plane: Plane, point: Vec3): number {
  return dot(plane.normal, point) - plane.offset;
}

export function distance(a: Vec3, b: Vec3): number {
  return Math.hypot(...subtract(a, b));
}

/** Whether two unit vectors point the same way or opposite ways. */
export function areParallel(a: Vec3, b: Vec3): boolean {
  return Math.abs(dot(a, b)) > 1 - TOLERANCE;
}

/** The part of a polygon that is under a plane. */
export function clip(polygon: Polygon, plane: Plane): Polygon {
  const heights = polygon.map((corner) => signedDistance(plane, corner));
  if (heights.every((height) => height < TOLERANCE)) return polygon;
  if (heights.every((height) => height > -TOLERANCE)) return [];
  const kept: Vec3[] = [];
  polygon.forEach((corner, at) => {
    const next = (at + 1) % polygon.length;
    const [here, there] = [heights[at], heights[next]];
    if (here < TOLERANCE) kept.push(corner);
    if (Math.min(here, there) < -TOLERANCE && Math.max(here, there) > TOLERANCE) {
      kept.push(add(corner, scale(subtract(polygon[next], corner), here / (here - there))));
    }
  });
  return kept;
}

/** A distance beyond any puzzle's radius. */
const FAR = 10;

/** The facet in `plane` of the convex solid that lies under all of `bounds`. */
export function facetOn(plane: Plane, bounds: readonly Plane[]): Polygon {
  const { normal, offset } = plane;
  const across = normalize(cross(normal, AXES[Math.abs(normal[0]) < 0.5 ? 0 : 1]));
  const along = cross(normal, across);
  const sheet: Polygon = [across, along, scale(across, -1), scale(along, -1)].map((way) =>
    add(scale(normal, offset), scale(way, FAR)),
  );
  return bounds.reduce(clip, sheet);
}

/** The parts that planes cut a polygon into. */
export function splitByPlanes(polygon: Polygon, cuts: readonly Plane[]): Polygon[] {
  let parts = [polygon];
  for (const cut of cuts) {
    const other = flip(cut);
    parts = parts.flatMap((part) => [clip(part, cut), clip(part, other)]);
    parts = parts.filter((part) => part.length > 0);
  }
  return parts;
}
