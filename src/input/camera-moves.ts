import type { Camera } from '../geometry/camera.js';
import type { Vec2 } from '../geometry/vector.js';
import { clamp } from '../util/numbers.js';

const DEGREES_PER_UNIT = 100;
const [LEAST_ZOOM, MOST_ZOOM] = [0.4, 200];

/** The puzzle follows the pointer, so the camera goes the other way. */
export function orbited(camera: Camera, [right, up]: Vec2): Camera {
  const degrees = DEGREES_PER_UNIT / Math.max(1, camera.zoom);
  return {
    ...camera,
    longitude: camera.longitude - right * degrees,
    latitude: clamp(camera.latitude - up * degrees, -90, 90),
  };
}

/** Some of the puzzle always stays in the box. */
export function panned(camera: Camera, [right, up]: Vec2): Camera {
  const reach = camera.zoom * 0.6 + 0.4;
  const [x, y] = camera.pan;
  return { ...camera, pan: [clamp(x + right, -reach, reach), clamp(y + up, -reach, reach)] };
}

/** Zooms with `about` staying where it is. */
export function zoomed(camera: Camera, factor: number, about: Vec2): Camera {
  const zoom = clamp(camera.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
  const growth = zoom / camera.zoom - 1;
  const [x, y] = camera.pan;
  return panned({ ...camera, zoom }, [(x - about[0]) * growth, (y - about[1]) * growth]);
}
