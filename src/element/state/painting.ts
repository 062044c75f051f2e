import type { Editor, Model, Position } from '../../core/puzzle.js';
import { kitModule } from '../../registry/puzzles.js';
import type { Change } from './changes.js';
import { entriesOf } from './inputs.js';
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

/** A sticker and its new colour. */
export type Stroke = readonly [sticker: number, color: number];

/** Makes the position the new start, after a stroke or else cleared. `undefined` if it is so already. */
export function planPaint(built: BuiltTimeline, stroke?: Stroke): Change | undefined {
  const { model, position, moves } = built.timeline;
  const editor = editorOf(model);
  if (!editor || (stroke && model.shape.colors(position)[stroke[0]] === stroke[1]))
    return undefined;
  const painted = stroke ? editor.paint(position, ...stroke) : editor.cleared(position);
  const value = editor.write(painted);
  const isOnlyPaint =
    built.inputs.state.origin === 'paint' && moves.length + built.scramble.moves.length === 0;
  if (isOnlyPaint && value === built.inputs.state.value) return undefined;
  return {
    inputs: {
      ...entriesOf({ faceOrder: 'URFDLB', scramble: null, alg: null }, 'paint'),
      state: { value, origin: 'paint', position: painted },
    },
    source: 'paint',
    isAddition: isOnlyPaint && stroke !== undefined,
  };
}
