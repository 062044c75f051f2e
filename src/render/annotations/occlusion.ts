/** Finds what a turning layer, or a puzzle that has lost its shape, hides of itself. */

import { place, poseAbout, rotate, type Pose } from '../../geometry/pose.js';
import type { GridBody, PieceBody } from '../../geometry/shape.js';
import { AXES, dot, normalOf, scale, type Vec3 } from '../../geometry/vector.js';
import { posesOf } from '../poses.js';
import type { Scene } from '../scene.js';

/** The points whose dot product with `normal` is below `level`. */
interface HalfSpace {
  readonly normal: Vec3;
  readonly level: number;
}

/** A convex solid, and the piece that it belongs to. */
interface Occluder {
  readonly piece?: number;
  readonly sides: readonly HalfSpace[];
}

/** Solids are shrunk by this, so that none hides a surface that it only touches. */
const CLEARANCE = 1e-3;

function placedSide(point: Vec3, restingNormal: Vec3, pose: Pose): HalfSpace {
  const normal = rotate(restingNormal, pose.rotation);
  return { normal, level: dot(place(point, pose), normal) - CLEARANCE };
}

function pieceOccluders(body: PieceBody, scene: Scene): Occluder[] {
  if (!scene.turn && !body.poses) return [];
  return posesOf(body, scene).flatMap((pose, piece) =>
    body.pieces[piece].map(({ facets }) => ({
      piece,
      sides: facets.map(({ corners }) => placedSide(corners[0], normalOf(corners), pose)),
    })),
  );
}

function gridOccluders(body: GridBody, { turn }: Scene): Occluder[] {
  if (!turn) return [];
  const { axis, first, last, angle } = body.slab(turn.move);
  const heights = [0, first, last + 1, body.size].map((layer) => (2 * layer) / body.size - 1);
  return [0, angle * turn.progress, 0].map((turned, box) => {
    const sides = body.faces.map(({ normal }) => {
      const height = heights[normal[axis] > 0 ? box + 1 : box];
      const point = normal[axis] === 0 ? normal : scale(AXES[axis], height);
      return placedSide(point, normal, poseAbout(AXES[axis], turned));
    });
    return { sides };
  });
}

/** Cyrus–Beck clipping: whether any of the segment lies inside all the half-spaces. */
function crosses(from: Vec3, to: Vec3, sides: readonly HalfSpace[]): boolean {
  let [enter, leave] = [0, 1];
  for (const { normal, level } of sides) {
    const start = dot(from, normal) - level;
    const end = dot(to, normal) - level;
    if (start > 0 && end > 0) return false;
    if (start > 0) enter = Math.max(enter, start / (start - end));
    else if (end > 0) leave = Math.min(leave, start / (start - end));
  }
  return enter < leave;
}

/** Gives a test of whether something but its own piece stands between a point and the eye. */
export function occlusionIn(scene: Scene, eye: Vec3): (point: Vec3, piece?: number) => boolean {
  const body = scene.shape.body();
  const occluders = body.kind === 'grid' ? gridOccluders(body, scene) : pieceOccluders(body, scene);
  return (point, own = -1) =>
    occluders.some(({ piece, sides }) => piece !== own && crosses(point, eye, sides));
}
