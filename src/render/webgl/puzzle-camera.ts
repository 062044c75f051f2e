import { Camera } from 'three';
import { Projection } from '../../geometry/camera.js';
import { framingRadius } from '../framing.js';
import type { Scene } from '../scene.js';

/** Everything drawn lies within this distance of the centre. */
const DEPTH = 2.5;

/**
 * `Projection` as a three.js camera. View space is centred on the puzzle and measured in its
 * radii, so that one set of lights suits every puzzle.
 */
export class PuzzleCamera extends Camera {
  override matrixWorldAutoUpdate = false;

  update(scene: Scene, aspect: number): void {
    const framing = framingRadius(scene) / scene.shape.radius;
    const { eye, right, up, back, focalLength, pan } = new Projection(scene.camera, framing);
    const distance = Math.hypot(...eye);
    const [x, y] = aspect > 1 ? [1 / aspect, 1] : [1, aspect];
    this.matrixWorldInverse.set(...right, 0, ...up, 0, ...back, 0, 0, 0, 0, 1);
    // prettier-ignore
    this.projectionMatrix.set(
      focalLength * x, 0, -pan[0] * x, pan[0] * x * distance,
      0, focalLength * y, -pan[1] * y, pan[1] * y * distance,
      0, 0, -distance / DEPTH, DEPTH,
      0, 0, -1, distance,
    );
  }
}
