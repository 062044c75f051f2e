import { AT_REST, compose, poseAbout, type Pose } from '../geometry/pose.js';
import type { PieceBody } from '../geometry/shape.js';
import type { Scene } from './scene.js';

/** Where each piece is in a scene, part-way through its turn if it has one. */
export function posesOf(body: PieceBody, { position, turn }: Scene): Pose[] {
  const poses = body.poses ? [...body.poses(position)] : body.pieces.map(() => AT_REST);
  if (!turn) return poses;
  for (const { pieces, axis, angle, pivot } of body.spins(position, turn.move)) {
    const motion = poseAbout(axis, angle * turn.progress, pivot);
    for (const piece of pieces) poses[piece] = compose(poses[piece], motion);
  }
  return poses;
}
