import { add, cross, dot, ORIGIN, scale, subtract, type Vec3 } from './vector.js';

/** A rotation, as a unit quaternion. */
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** Where a rigid piece is: rotated about the origin, then moved by `offset`. */
export interface Pose {
  readonly rotation: Quaternion;
  readonly offset: Vec3;
}

export const AT_REST: Pose = { rotation: [0, 0, 0, 1], offset: ORIGIN };

/**
 * Anticlockwise seen from the tip of the unit vector `axis`. A fraction of `angle` gives the
 * spherical interpolation (SLERP) from rest, and keeps its direction at a half turn and beyond.
 */
export function rotationAbout(axis: Vec3, angle: number): Quaternion {
  return [...scale(axis, Math.sin(angle / 2)), Math.cos(angle / 2)];
}

/** The rotation that four numbers stand for, whatever their length. */
export function normalized([x, y, z, w]: readonly number[]): Quaternion {
  const length = Math.hypot(x, y, z, w);
  return [x / length, y / length, z / length, w / length];
}

export function rotate(point: Vec3, rotation: Quaternion): Vec3 {
  const vector: Vec3 = [rotation[0], rotation[1], rotation[2]];
  const doubled = scale(cross(vector, point), 2);
  return add(add(point, scale(doubled, rotation[3])), cross(vector, doubled));
}

export function place(point: Vec3, pose: Pose): Vec3 {
  return pose === AT_REST ? point : add(rotate(point, pose.rotation), pose.offset);
}

/** The pose of a piece turned about the line through `pivot`. */
export function poseAbout(axis: Vec3, angle: number, pivot: Vec3 = ORIGIN): Pose {
  const rotation = rotationAbout(axis, angle);
  return { rotation, offset: subtract(pivot, rotate(pivot, rotation)) };
}

/** `first`, and then `second`. */
export function compose(first: Pose, second: Pose): Pose {
  if (first === AT_REST) return second;
  const [ax, ay, az, aw] = second.rotation;
  const [bx, by, bz, bw] = first.rotation;
  const a: Vec3 = [ax, ay, az];
  const b: Vec3 = [bx, by, bz];
  const vector = add(add(scale(b, aw), scale(a, bw)), cross(a, b));
  return { rotation: [...vector, aw * bw - dot(a, b)], offset: place(first.offset, second) };
}
