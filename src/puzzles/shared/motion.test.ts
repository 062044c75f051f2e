import { describe, expect, it } from 'vitest';
import { compose, place, poseAbout } from '../../geometry/pose.js';
import { centroid, dot, normalOf, subtract } from '../../geometry/vector.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import { kit as clock } from '../clock/index.js';
import { kit as square1 } from '../square1/index.js';

const PROBES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

function posesDuring(body, position, move, progress) {
  const poses = [...body.poses(position)];
  for (const { pieces, axis, angle, pivot } of body.spins(position, move)) {
    const motion = poseAbout(axis, angle * progress, pivot);
    for (const piece of pieces) poses[piece] = compose(poses[piece], motion);
  }
  return poses;
}

function furthestApart(poses, others) {
  const gaps = poses.flatMap((pose, piece) =>
    PROBES.map((point) => Math.hypot(...subtract(place(point, pose), place(point, others[piece])))),
  );
  return Math.max(...gaps);
}

describe.each([
  ['Square-1', square1, "(1,0) / (-3,3) /' (2,-1) / (3,0) / (-2,0) / (-1,1)"],
  ['Clock', clock, "UR3+ DL BL2- y2 ULw5+ UR z U4- DR x2 MUR1+ z' B6+ UL ALL2+"],
])('the pieces of a %s', (_, kit, text) => {
  const model = kit.model();
  const body = model.shape.body();
  const { moves } = readAlgorithm(model.syntax, text);
  const steps = moves.map((move, at) => [model.play(model.solved(), moves.slice(0, at)), move]);
  const solids = body.pieces.flat();

  it('end each move where the next position has them', () => {
    for (const [position, move] of steps) {
      const next = body.poses(model.play(position, [move]));
      expect(furthestApart(body.poses(position), next)).toBeGreaterThan(0.1);
      expect(furthestApart(posesDuring(body, position, move, 1), next)).toBeLessThan(1e-9);
    }
  });

  it('are convex, with facets that look outwards', () => {
    const heights = solids.map(({ facets }) => {
      const points = facets.flatMap((facet) => facet.corners);
      const above = facets.map(({ corners }) => {
        const [normal, middle] = [normalOf(corners), centroid(corners)];
        return Math.max(...points.map((point) => dot(normal, subtract(point, middle))));
      });
      return Math.max(...above);
    });
    expect(Math.max(...heights)).toBeLessThan(1e-9);
  });

  it('carry each sticker once, as the net does', () => {
    const all = [...model.shape.colors(model.solved()).keys()];
    const stickersOf = (parts) => parts.flatMap((part) => part.sticker ?? []);
    const carried = stickersOf(solids.flatMap((solid) => solid.facets));
    expect(carried.sort((a, b) => a - b)).toEqual(all);
    const drawn = stickersOf(model.shape.net(model.solved()).figures);
    expect(new Set(drawn).size).toBe(drawn.length);
    expect(all).toEqual(expect.arrayContaining(drawn));
  });

  it('just fit the radius part-way through moves', () => {
    const reaches = steps.slice(0, 4).flatMap(([position, move]) =>
      posesDuring(body, position, move, 0.4).map((pose, piece) => {
        const points = body.pieces[piece].flatMap(({ facets }) => facets.flatMap((f) => f.corners));
        return Math.max(...points.map((point) => Math.hypot(...place(point, pose))));
      }),
    );
    expect(Math.max(...reaches)).toBeLessThan(model.shape.radius + 1e-9);
    expect(Math.max(...reaches)).toBeGreaterThan(0.98 * model.shape.radius);
  });
});
