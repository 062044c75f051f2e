import { AT_REST, compose, poseAbout, type Pose } from '../geometry/pose.js';
import type { MoveInProgress, PieceBody } from '../geometry/shape.js';
import type { Scene } from './scene.js';

export function turnsOf({ turn }: Scene): MoveInProgress[] {
  return turn ? [turn, ...(turn.alongside ? [turn.alongside] : [])] : [];
}

/** Where each piece is in a scene, part-way through its turn if it has one. */
export function posesOf(body: PieceBody, scene: Scene): Pose[] {
  const { position } = scene;
  const poses = body.poses ? [...body.poses(position)] : body.pieces.map(() => AT_REST);
  for (const turn of turnsOf(scene)) {
    for (const { pieces, axis, angle, pivot } of body.spins(position, turn.move)) {
      const motion = poseAbout(axis, angle * turn.progress, pivot);
      for (const piece of pieces) poses[piece] = compose(poses[piece], motion);
    }
  }
  return poses;
}
