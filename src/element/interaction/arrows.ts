import type { Vec2 } from '../../geometry/vector.js';

/** The way that each arrow key points, with y running down. */
export const ARROWS: Partial<Record<string, Vec2>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
