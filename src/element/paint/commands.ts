/** The commands of painting. They load with the controls that give them, and go to `Commands.run`. */

import type { Editor, Position } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import { loadKit } from '../../registry/puzzles.js';
import type { ScanResult } from '../../scan/types.js';
import type { Change } from '../state/change.js';
import type { Commands } from '../state/commands.js';
import type { Actor } from '../state/history.js';
import { entriesOf, type Entry, type Inputs, type PaintStep } from '../state/inputs.js';
import type { Command, Store } from '../state/store.js';
import type { BuiltTimeline } from '../state/timeline-builder.js';
import {
  colorsOf,
  editorOf,
  faultOf,
  hasRealPieces,
  swatchesOf,
  withStrokes,
  type Stroke,
} from './editing.js';
import { viewOnto } from './face-geometry.js';

/** A painted state is the whole start: nothing is applied to it. */
const ONLY_PAINT = entriesOf({ faceOrder: 'URFDLB', scramble: null, alg: null }, 'paint');

/** The `state` input, if the position is just what was painted. */
export function paintedEntry({ inputs, timeline, scramble }: BuiltTimeline): Entry | undefined {
  const isOnlyPaint = timeline.length + scramble.moves.length === 0;
  return isOnlyPaint && inputs.state.origin === 'paint' ? inputs.state : undefined;
}

/** Once every piece is painted, colours that make a puzzle of another scheme are taken as one. */
function settled(editor: Editor, position: Position, swatches: readonly number[]): Position {
  if (colorsOf(position).includes(BLANK)) return position;
  const renamed = editor.inOwnScheme(position, swatches);
  return renamed !== position && hasRealPieces(faultOf(renamed)) ? renamed : position;
}

/** What a command makes of the position at the cursor. */
interface Edit {
  readonly position: Position;
  readonly doubtful?: readonly number[];
  readonly lastStep?: PaintStep;
  readonly isCleared?: boolean;
  readonly isAddition: boolean;
}

interface Canvas {
  readonly editor: Editor;
  readonly position: Position;
  readonly swatches: readonly number[];
  readonly entry: Entry | undefined;
}

function commit(store: Store, { editor, swatches }: Canvas, edit: Edit): void {
  const { inputs } = store.state;
  const { orientation, paintColor } = store.settings;
  const { isAddition, ...details } = edit;
  const position = settled(editor, edit.position, swatches);
  const value = editor.write(position);
  const pinned = inputs.state.pinned ?? { orientation: inputs.orientation };
  const state: Entry = { ...details, value, origin: 'paint', position, pinned };
  store.commit({ inputs: { ...ONLY_PAINT, state }, source: 'paint', isAddition }, 'person');
  // The brush keeps its colour if the colours have been renamed.
  const brush = swatchesOf(position, orientation).indexOf(swatches[paintColor]);
  const palette = store.state.current?.built.timeline.model.shape.palette ?? [];
  if (brush >= 0 && brush !== paintColor) choosePaintColor(palette[brush].face)(store);
  store.host.emit('cube-input', { state: value });
}

/** `plan` gives `undefined` if there is nothing to change. */
function editing(plan: (canvas: Canvas) => Edit | undefined): Command {
  return (store) => {
    const built = store.pending ? undefined : store.state.current?.built;
    const editor = built && editorOf(built.timeline.model);
    if (!built || !editor) return;
    const { position } = built.timeline;
    const swatches = swatchesOf(position, store.settings.orientation);
    const canvas = { editor, position, swatches, entry: paintedEntry(built) };
    const edit = plan(canvas);
    if (edit) commit(store, canvas, edit);
  };
}

/** Paints stickers, as one step for Undo. */
export function paint(...strokes: Stroke[]): Command {
  return editing(({ editor, position, swatches, entry }) => {
    const colors = colorsOf(position);
    const changes = strokes.filter(([sticker, color]) => colors[sticker] !== color);
    if (changes.length === 0) return undefined;
    const covered = changes.map(([at]) => [at, swatches.at(colors[at]) ?? BLANK] as const);
    return {
      position: withStrokes(editor, position, changes),
      doubtful: entry?.doubtful?.filter((at) => !changes.some(([sticker]) => sticker === at)),
      lastStep: { covered, before: entry?.lastStep },
      isAddition: entry !== undefined,
    };
  });
}

export const undoPaint = editing(({ editor, position, swatches, entry }) => {
  if (!entry?.lastStep) return undefined;
  const { covered, before } = entry.lastStep;
  const strokes = covered.map(([at, swatch]): Stroke => {
    return [at, swatch === BLANK ? BLANK : swatches.indexOf(swatch)];
  });
  const { doubtful } = entry;
  return {
    position: withStrokes(editor, position, strokes),
    doubtful,
    lastStep: before,
    isAddition: true,
  };
});

export const clearPaint = editing(({ editor, position, entry }) => {
  const cleared = editor.cleared(position);
  return editor.write(cleared) === entry?.value
    ? undefined
    : { position: cleared, isCleared: true, isAddition: false };
});

function paintingEntry({ interaction }: Inputs): Entry {
  const isPaint = interaction.value === 'paint';
  return isPaint ? interaction : { value: 'paint', origin: 'control', replaced: interaction };
}

/** Starts painting, or resumes it after a solution has suspended it. */
export const startPainting: Command = (store) =>
  store.write('interaction', paintingEntry(store.state.inputs));

/** Stopping gives the page its own `interaction` back. */
export const togglePainting: Command = (store) => {
  const { inputs } = store.state;
  const { replaced = { value: 'auto', origin: 'control' } } = inputs.interaction;
  store.write('interaction', store.mode === 'paint' ? replaced : paintingEntry(inputs));
};

/** Opens the paint view on a scanned cube, with its doubtful stickers outlined. */
export function showPainted(
  commands: Commands,
  scanned: ScanResult | Promise<ScanResult>,
  by: Actor,
): Promise<void> {
  const plan = async (present: Inputs): Promise<Change> => {
    const [{ state, doubtful }] = await Promise.all([scanned, loadKit('cube')]);
    return {
      inputs: {
        ...ONLY_PAINT,
        ...entriesOf({ puzzle: 'cube', size: null }, 'paint'),
        state: { value: state, origin: 'paint', doubtful },
        interaction: paintingEntry(present),
      },
    };
  };
  return commands.replace(by, plan);
}

/** It also resumes painting, even if the colour is the one already chosen. */
export function choosePaintColor(letter: string): Command {
  return (store) => store.write('paintColor', { value: letter, origin: 'control' });
}

export function showPaintCursor(paintCursor: number | undefined): Command {
  return (store) => {
    if (paintCursor !== store.state.paintCursor) store.patch({ paintCursor });
  };
}

/** Turns the view to a face, and shows it in the large view of one face. */
export function showFace(paintFace: number): Command {
  return (store) => {
    const shape = store.state.current?.built.timeline.model.shape;
    if (!shape) return;
    const { paintFace: shown = 0, previousPaintFace: before } = store.state;
    const previousPaintFace = shown === paintFace ? before : shown;
    store.patch({
      paintFace,
      previousPaintFace,
      camera: { ...store.camera, ...viewOnto(shape, paintFace) },
    });
  };
}
