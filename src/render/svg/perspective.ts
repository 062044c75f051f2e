import type { Projection } from '../../geometry/camera.js';
import { dot, subtract, type Vec2, type Vec3 } from '../../geometry/vector.js';
import type { Picture } from './picture.js';

/** Half the width of the view box: large enough that three decimals are precise enough. */
const HALF_WIDTH = 10;
export const PERSPECTIVE_BOX: Picture['box'] = [
  -HALF_WIDTH,
  -HALF_WIDTH,
  2 * HALF_WIDTH,
  2 * HALF_WIDTH,
];

/** Takes points in space to points of the picture. */
export class Perspective {
  constructor(readonly projection: Projection) {}

  locate(point: Vec3): Vec2 {
    const [x, y] = this.projection.project(point);
    return [x * HALF_WIDTH, -y * HALF_WIDTH];
  }

  /** How long a length at the puzzle's centre is in the picture. */
  measure(length: number): number {
    const { focalLength, eye } = this.projection;
    return (length * HALF_WIDTH * focalLength) / Math.hypot(...eye);
  }

  facesEye(onPlane: Vec3, normal: Vec3): boolean {
    return dot(subtract(this.projection.eye, onPlane), normal) > 0;
  }
}
