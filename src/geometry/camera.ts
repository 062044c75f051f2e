import { rotate, type Quaternion } from './pose.js';
import { add, cross, dot, normalize, scale, subtract, type Vec2, type Vec3 } from './vector.js';

export interface Camera {
  /** Degrees round the vertical axis; positive shows the right side. */
  readonly longitude: number;
  /** Degrees above the horizon. */
  readonly latitude: number;
  readonly zoom: number;
  /** How far the picture is shifted, in screen units. */
  readonly pan: Vec2;
  /** How the puzzle is held. To the puzzle, that is the camera turning the other way. */
  readonly attitude?: Quaternion;
}

export interface Ray {
  readonly origin: Vec3;
  readonly direction: Vec3;
}

/** The eye's distance, in radii of the puzzle: far enough for a mild perspective. */
const DISTANCE = 4.6;
const RADIANS_PER_DEGREE = Math.PI / 180;

/**
 * The one perspective that WebGL, SVG and picking share. Screen units have their origin at the
 * centre of the box and y up, and the box's shorter side runs from −1 to 1. At zoom 1 the sphere
 * of `radius` just fits.
 */
export class Projection {
  readonly eye: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
  /** From the puzzle towards the eye. */
  readonly back: Vec3;
  /** Screen units for each unit of sideways offset at unit depth. */
  readonly focalLength: number;
  readonly pan: Vec2;

  constructor(camera: Camera, radius: number) {
    const longitude = camera.longitude * RADIANS_PER_DEGREE;
    const latitude = camera.latitude * RADIANS_PER_DEGREE;
    const level = Math.cos(latitude);
    const [x, y, z, w] = camera.attitude ?? [0, 0, 0, 1];
    const held = (direction: Vec3): Vec3 => rotate(direction, [x, y, z, -w]);
    this.back = held([
      Math.sin(longitude) * level,
      Math.sin(latitude),
      Math.cos(longitude) * level,
    ]);
    this.right = held([Math.cos(longitude), 0, -Math.sin(longitude)]);
    this.up = cross(this.back, this.right);
    this.eye = scale(this.back, DISTANCE * radius);
    this.focalLength = Math.sqrt(DISTANCE ** 2 - 1) * camera.zoom;
    this.pan = camera.pan;
  }

  project(point: Vec3): Vec2 {
    const magnification = this.focalLength / dot(subtract(this.eye, point), this.back);
    return [
      dot(point, this.right) * magnification + this.pan[0],
      dot(point, this.up) * magnification + this.pan[1],
    ];
  }

  rayThrough([x, y]: Vec2): Ray {
    const sideways = add(scale(this.right, x - this.pan[0]), scale(this.up, y - this.pan[1]));
    const direction = normalize(subtract(sideways, scale(this.back, this.focalLength)));
    return { origin: this.eye, direction };
  }
}
