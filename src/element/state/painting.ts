import type { Editor, Model, Position } from '../../core/puzzle.js';
import { kitModule } from '../../registry/puzzles.js';
import type { BuiltTimeline } from './timeline-builder.js';

/** `undefined` until the puzzle's kit has loaded, and for a puzzle that cannot be painted. */
export function editorOf({ id }: Model): Editor | undefined {
  return kitModule(id).value?.kit.editor;
}

const knownFaults = new WeakMap<Position, readonly number[]>();

/** The stickers of the start position that cannot be right. */
export function paintFaults({ timeline }: BuiltTimeline): readonly number[] | undefined {
  const { start, model } = timeline;
  const faults = knownFaults.get(start) ?? editorOf(model)?.faults(start);
  if (faults) knownFaults.set(start, faults);
  return faults;
}
