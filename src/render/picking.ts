/** Finds what is under the pointer by geometry alone, so that it works in every view. */

import type { Ray } from '../geometry/camera.js';
import type { Drawing } from '../geometry/drawing.js';
import { place, rotate } from '../geometry/pose.js';
import type { GridBody, PieceBody, SurfacePoint } from '../geometry/shape.js';
import {
  add,
  cross,
  dot,
  normalOf,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '../geometry/vector.js';
import { clamp } from '../util/numbers.js';
import { posesOf } from './poses.js';
import type { Scene } from './scene.js';

/** Ray-plane intersection: the distance along the ray, or `undefined` for a back face. */
function distanceTo(ray: Ray, onPlane: Vec3, normal: Vec3): number | undefined {
  const approach = dot(ray.direction, normal);
  return approach < 0 ? dot(subtract(onPlane, ray.origin), normal) / approach : undefined;
}

function along(ray: Ray, distance: number): Vec3 {
  return add(ray.origin, scale(ray.direction, distance));
}

function hitGrid({ size, faces }: GridBody, ray: Ray): SurfacePoint | undefined {
  for (const [face, { normal, right, down }] of faces.entries()) {
    const distance = distanceTo(ray, normal, normal);
    if (distance === undefined) continue;
    const point = along(ray, distance);
    const offsets = [dot(point, right), dot(point, down)];
    if (offsets.some((offset) => Math.abs(offset) > 1)) continue;
    const [column, row] = offsets.map((offset) =>
      clamp(Math.floor(((offset + 1) * size) / 2), 0, size - 1),
    );
    return { point, normal, sticker: (face * size + row) * size + column };
  }
  return undefined;
}

const TOLERANCE = 1e-9;

function encloses(corners: readonly Vec3[], normal: Vec3, point: Vec3): boolean {
  return corners.every((corner, at) => {
    const edge = subtract(corners[(at + 1) % corners.length], corner);
    return dot(cross(edge, subtract(point, corner)), normal) >= -TOLERANCE;
  });
}

function hitPieces(body: PieceBody, scene: Scene, ray: Ray): SurfacePoint | undefined {
  let nearest: SurfacePoint | undefined;
  let least = Infinity;
  for (const [piece, pose] of posesOf(body, scene).entries()) {
    for (const facet of body.pieces[piece].flatMap((solid) => solid.facets)) {
      const normal = rotate(normalOf(facet.corners), pose.rotation);
      const corners = facet.corners.map((corner) => place(corner, pose));
      const distance = distanceTo(ray, corners[0], normal);
      if (distance === undefined || distance >= least) continue;
      const point = along(ray, distance);
      if (!encloses(corners, normal, point)) continue;
      least = distance;
      nearest = { point, normal, piece, sticker: facet.sticker };
    }
  }
  return nearest;
}

export function hitTest(scene: Scene, ray: Ray): SurfacePoint | undefined {
  const body = scene.shape.body();
  return body.kind === 'grid' ? hitGrid(body, ray) : hitPieces(body, scene, ray);
}

/** The sticker at a point of a flat drawing. */
export function stickerInDrawing({ figures }: Drawing, [x, y]: Vec2): number | undefined {
  for (const figure of figures) {
    if (figure.kind === 'grid') {
      const [column, row] = [x - figure.corner[0], y - figure.corner[1]].map(Math.floor);
      const isInside = Math.min(column, row) >= 0 && Math.max(column, row) < figure.size;
      if (isInside) return figure.firstSticker + row * figure.size + column;
    } else if (figure.kind === 'polygon' && figure.sticker !== undefined) {
      const corners = figure.corners.map((corner): Vec3 => [...corner, 0]);
      if (encloses(corners, normalOf(corners), [x, y, 0])) return figure.sticker;
    }
  }
  return undefined;
}
