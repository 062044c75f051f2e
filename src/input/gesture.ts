import type { Vec2 } from '../geometry/vector.js';

/** Where a pointer is, in the screen units of `Projection`, and when. */
export interface Sample {
  readonly point: Vec2;
  readonly timeMs: number;
}

/** What one pointer is doing, from press to release. */
export interface Gesture {
  move(sample: Sample): void;
  end?(sample: Sample): void;
  cancel?(): void;
}

export function difference(to: Vec2, from: Vec2): Vec2 {
  return [to[0] - from[0], to[1] - from[1]];
}
