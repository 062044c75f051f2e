/** Which step the guide is at. */

import type { Timeline } from '../../player/timeline.js';

/** A step that the cursor alone does not tell: the first move after the hold, or taking one back. */
export type Prompt = 'move' | 'undo';

export interface Step {
  readonly kind: 'hold' | Prompt | 'done';
  /** What to do now. */
  readonly move?: unknown;
  /** How many of the guided moves are done, and how many there are. */
  readonly done: number;
  readonly total: number;
}

/** The guide covers the newest solution, and not the turns that came before it. */
export function stepOf(timeline: Timeline, prompt: Prompt | undefined): Step {
  const { segments, cursor, length, model } = timeline;
  const start = segments.findLast((each) => each.stages && each.start <= cursor)?.start ?? 0;
  const progress = { done: cursor - start, total: length - start };
  if (cursor === length) return { ...progress, kind: 'done' };
  if (prompt === 'undo') {
    return { ...progress, kind: 'undo', move: model.syntax.invert(timeline.moveAt(cursor)) };
  }
  if (cursor === start && !prompt) return { ...progress, kind: 'hold' };
  return { ...progress, kind: 'move', move: timeline.moveAt(cursor) };
}
