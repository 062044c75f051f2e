/** The commands of painting. They load with the controls that give them, and go to `Commands.run`. */

import type { Change } from './change.js';
import { entriesOf, type Entry } from './inputs.js';
import { editorOf } from './painting.js';
import type { Command } from './store.js';
import type { BuiltTimeline } from './timeline-builder.js';

/** A sticker and its new colour. */
type Stroke = readonly [sticker: number, color: number];

/** Makes the position the new start, after a stroke or else cleared. `undefined` if it is so already. */
function planPaint(built: BuiltTimeline, stroke?: Stroke): Change | undefined {
  const { model, position, moves } = built.timeline;
  const editor = editorOf(model);
  if (!editor || (stroke && model.shape.colors(position)[stroke[0]] === stroke[1])) {
    return undefined;
  }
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

/** Paints one sticker, or with no stroke clears them all. */
export function paint(stroke?: Stroke): Command {
  return (store) => {
    const { current } = store.state;
    const change = current && !store.pending ? planPaint(current.built, stroke) : undefined;
    if (!change) return;
    store.commit(change, 'person');
    store.host.emit('cube-input', { state: change.inputs.state?.value as string });
  };
}

/** Starts or resumes painting, or stops it and gives the page its own `interaction` back. */
export const togglePainting: Command = (store) => {
  const entry = store.state.inputs.interaction;
  const stopped: Entry = entry.replaced ?? { value: 'auto', origin: 'control' };
  const started: Entry =
    store.settings.interaction === 'paint'
      ? entry
      : { value: 'paint', origin: 'control', replaced: entry };
  store.write('interaction', store.mode === 'paint' ? stopped : started);
};

/** It also resumes painting, even if the colour is the one already chosen. */
export function choosePaintColor(letter: string): Command {
  return (store) => store.write('paintColor', { value: letter, origin: 'control' });
}

export function showPaintCursor(paintCursor: number | undefined): Command {
  return (store) => {
    if (paintCursor !== store.state.paintCursor) store.patch({ paintCursor });
  };
}
