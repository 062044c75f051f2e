import type { Scene } from './scene.js';

/** Room for the shadow. This and the next two are in radii of the puzzle. */
const MARGIN = 0.04;
const BOB_HEIGHT = 0.045;
/** How far from the centre the planes are on which hidden faces are shown. */
export const HINT_DISTANCE = 1.35;

/** The radius to give `Projection`, so that nothing that the scene shows leaves its box. */
export function framingRadius({ shape, hints, lift }: Scene): number {
  const reach = hints ? Math.hypot(HINT_DISTANCE, 1) : 1 + MARGIN;
  return shape.radius * (lift === undefined ? reach : reach + BOB_HEIGHT);
}

/** How far the bob has moved the puzzle along +y. */
export function riseOf({ shape, lift = 0 }: Scene): number {
  return shape.radius * BOB_HEIGHT * lift;
}
