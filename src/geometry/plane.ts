/** Points, polygons and polylines in two dimensions. */

import { sum } from '../util/numbers.js';
import type { Vec2 } from './vector.js';

/** An affine map, in the order of SVG's `matrix()`. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

const TOLERANCE = 1e-9;

export function transform([u, v]: Vec2, [a, b, c, d, x, y]: Matrix): Vec2 {
  return [a * u + c * v + x, b * u + d * v + y];
}

export function distance(a: Vec2, b: Vec2): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/** `a` at 0 and `b` at 1. */
export function lerp(a: Vec2, b: Vec2, fraction: number): Vec2 {
  return [a[0] + (b[0] - a[0]) * fraction, a[1] + (b[1] - a[1]) * fraction];
}

export function mean(points: readonly Vec2[]): Vec2 {
  const [x, y] = [0, 1].map((axis) => sum(points.map((point) => point[axis])) / points.length);
  return [x, y];
}

/** How far `point` is from the line through `a` and `b`; positive on the left, if y runs up. */
export function leftOf(a: Vec2, b: Vec2, point: Vec2): number {
  return ((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])) / distance(a, b);
}

export function edgesOf<Point>(corners: readonly Point[]): [from: Point, to: Point][] {
  return corners.map((corner, at) => [corner, corners[(at + 1) % corners.length]]);
}

/** Andrew's monotone chain. The corners run anticlockwise, if y runs up. */
export function convexHull(points: readonly Vec2[]): Vec2[] {
  const sorted = [...points].sort((a, b) =>
    Math.abs(a[0] - b[0]) > TOLERANCE ? a[0] - b[0] : a[1] - b[1],
  );
  const distinct = sorted.filter(
    (point, at) => at === 0 || distance(point, sorted[at - 1]) > TOLERANCE,
  );
  return [distinct, [...distinct].reverse()].flatMap((ordered) => {
    const chain: Vec2[] = [];
    const turnsLeft = (point: Vec2): boolean =>
      leftOf(chain[chain.length - 2], chain[chain.length - 1], point) > TOLERANCE;
    for (const point of ordered) {
      while (chain.length > 1 && !turnsLeft(point)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

export function lengthOf(line: readonly Vec2[]): number {
  return sum(line.slice(1).map((point, at) => distance(line[at], point)));
}

/** The part of a polyline between two distances from its start. */
export function section(line: readonly Vec2[], start: number, end: number): Vec2[] {
  const points: Vec2[] = [];
  let travelled = 0;
  for (const [from, to] of edgesOf(line).slice(0, -1)) {
    const length = distance(from, to);
    const [first, last] = [Math.max(start - travelled, 0), Math.min(end - travelled, length)];
    travelled += length;
    if (last - first <= TOLERANCE) continue;
    if (points.length === 0) points.push(lerp(from, to, first / length));
    points.push(lerp(from, to, last / length));
  }
  return points;
}
