import type { Scene } from './scene.js';

/** Room for the shadow, in radii of the puzzle. */
const MARGIN = 0.04;
/** The amplitude of levitation, in radii. */
const BOB_HEIGHT = 0.045;
/** The distance from the centre, in radii, of the planes on which hints show the hidden faces. */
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
