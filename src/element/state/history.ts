/** The work that commands have discarded, kept so that it can be restored. */

import type { Entry } from './inputs.js';
import { stateOf, type BuiltTimeline } from './timeline-builder.js';

/** Who gave a command: a person, by a control, a key or a pointer, or the page's script. */
export type Actor = 'person' | 'script';

export interface RestorePoint {
  /** Its timeline is a copy, which later moves leave alone. */
  readonly built: BuiltTimeline;
  /** Not a timeline input, but a saved file sets it. */
  readonly orientation: Entry;
  readonly discardedBy: Actor;
  /** See `History`. */
  readonly isUntouched: boolean;
}

export interface History {
  /** The newest is last. */
  readonly points: readonly RestorePoint[];
  /** Whether the present is just what the last destructive command left, with no work added. */
  readonly isUntouched: boolean;
}

export const NO_HISTORY: History = { points: [], isUntouched: false };

/** A giant cube's timeline holds tens of megabytes, so few of those are kept. */
const [MOST_POINTS, MOST_GIANT_POINTS, GIANT_SIZE] = [20, 2, 100];

export function holdsWork({ timeline, scramble, inputs }: BuiltTimeline): boolean {
  const hasState = stateOf(inputs) !== undefined && !inputs.state.isCleared;
  return timeline.length + scramble.moves.length > 0 || hasState;
}

/** The history after a command has discarded `point`. */
export function afterDiscarding({ points }: History, point: RestorePoint): History {
  const isGiant = (point.built.timeline.model.size ?? 0) > GIANT_SIZE;
  const kept = holdsWork(point.built)
    ? [...points, point].slice(isGiant ? -MOST_GIANT_POINTS : -MOST_POINTS)
    : points;
  return { points: kept, isUntouched: true };
}

/**
 * The history after its newest point has replaced `present`. Work that was added meanwhile goes to
 * the back of the queue, so that restoring loses nothing either.
 */
export function afterRestoring({ points }: History, present: RestorePoint): History {
  const requeued = present.isUntouched || !holdsWork(present.built) ? [] : [present];
  return {
    points: [...requeued, ...points.slice(0, -1)],
    isUntouched: points[points.length - 1].isUntouched,
  };
}
