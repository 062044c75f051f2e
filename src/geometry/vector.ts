export type Vec2 = readonly [x: number, y: number];
/** Right-handed: +x is right, +y is up, +z is towards the viewer. */
export type Vec3 = readonly [x: number, y: number, z: number];

export const ORIGIN: Vec3 = [0, 0, 0];
export const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export function add(a: Vec3, b: Vec3): Vec3 {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scale(a: Vec3, factor: number): Vec3 {
  return [a[0] * factor, a[1] * factor, a[2] * factor];
}

export function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function normalize(a: Vec3): Vec3 {
  return scale(a, 1 / Math.sqrt(dot(a, a)));
}

export function centroid(points: readonly Vec3[]): Vec3 {
  return scale(points.reduce(add), 1 / points.length);
}

/** The outward normal of a flat polygon whose corners run anticlockwise seen from outside. */
export function normalOf(corners: readonly Vec3[]): Vec3 {
  const areas = corners.map((corner, at) => cross(corner, corners[(at + 1) % corners.length]));
  return normalize(areas.reduce(add));
}
