import { AT_REST, place } from './pose.js';
import type { Hinge, Shape } from './shape.js';
import { AXES, dot } from './vector.js';

/** The least and the greatest height along an axis. */
export type Extent = readonly [low: number, high: number];

export interface TurningLayer extends Hinge {
  readonly angle: number;
  readonly extent: Extent;
  /** The whole puzzle's, along the same axis. */
  readonly puzzleExtent: Extent;
}

/** What a move turns, about which axis and how far. A Square-1's move may turn two layers. */
export function turningLayers(shape: Shape, position: unknown, move: unknown): TurningLayer[] {
  const body = shape.body();
  if (body.kind === 'grid') {
    const { axis, first, last, angle } = body.slab(move);
    const [low, high] = [first, last + 1].map((layer) => (2 * layer) / body.size - 1);
    return [{ axis: AXES[axis], angle, extent: [low, high], puzzleExtent: [-1, 1] }];
  }
  const poses = body.poses?.(position);
  return body.spins(position, move).map(({ pieces, ...spin }) => {
    const extentOf = (some: readonly number[]): Extent => {
      const heights = some.flatMap((piece) =>
        body.pieces[piece]
          .flatMap(({ facets }) => facets.flatMap(({ corners }) => corners))
          .map((corner) => dot(place(corner, poses?.[piece] ?? AT_REST), spin.axis)),
      );
      return [Math.min(...heights), Math.max(...heights)];
    };
    return { ...spin, extent: extentOf(pieces), puzzleExtent: extentOf([...body.pieces.keys()]) };
  });
}
