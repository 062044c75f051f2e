import { LeastSquares } from '../linear.js';
import type { Point } from '../types.js';

/** A perspective map of the plane, as a 3×3 matrix in row order. */
export type Homography = readonly number[];

export interface Correspondence {
  readonly from: Point;
  readonly to: Point;
  readonly weight: number;
}

export function project(map: Homography, x: number, y: number): Point {
  const depth = map[6] * x + map[7] * y + map[8];
  return [(map[0] * x + map[1] * y + map[2]) / depth, (map[3] * x + map[4] * y + map[5]) / depth];
}

/** The adjugate, which is the inverse but for a scale that `project` divides out. */
export function invert([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  // prettier-ignore
  return [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ];
}

/** The best map through these points. `stiffness` holds back perspective that few points imply. */
export function fitHomography(pairs: readonly Correspondence[], stiffness: number): Homography {
  const problem = new LeastSquares(8);
  for (const { from, to, weight } of pairs) {
    const [[u, v], [x, y]] = [from, to];
    problem.add([u, v, 1, 0, 0, 0, -u * x, -v * x], x, weight);
    problem.add([0, 0, 0, u, v, 1, -u * y, -v * y], y, weight);
  }
  problem.add([0, 0, 0, 0, 0, 0, 1, 0], 0, stiffness);
  problem.add([0, 0, 0, 0, 0, 0, 0, 1], 0, stiffness);
  return [...problem.solve(), 1];
}
