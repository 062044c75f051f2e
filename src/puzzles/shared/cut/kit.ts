import type { Editor, PuzzleKit } from '../../../core/puzzle.js';
import { BLANK } from '../../../geometry/shape.js';
import { applyScheme, inferScheme } from './color-scheme.js';
import { CutPosition, type CutModel } from './model.js';
import { writeState } from './state-text.js';
import { impossibleSlots } from './validate.js';

function editorOf(model: CutModel, referenceStickers: readonly number[]): Editor<CutPosition> {
  const { mechanism } = model;
  const { solved, kinds } = mechanism;
  const blank = solved.map((color, at) => (referenceStickers.includes(at) ? color : BLANK));
  return {
    paint: ({ colors, scheme }, sticker, color) =>
      new CutPosition(model, colors.with(sticker, color), scheme),
    cleared: ({ scheme }) => new CutPosition(model, blank, scheme),
    faults: ({ colors }) => impossibleSlots(mechanism, colors).flat(),
    orbits: () =>
      kinds.map((slots) => ({ slots, pieces: slots.map((slot) => slot.map((at) => solved[at])) })),
    inOwnScheme(position, swatches) {
      const scheme = inferScheme(mechanism, position.colors);
      if (!scheme) return position;
      const shown = scheme.map((color) => swatches[color]);
      return new CutPosition(model, applyScheme(position.colors, scheme), shown);
    },
    write: ({ colors, scheme }) =>
      writeState(
        mechanism,
        colors.map((color) => scheme?.at(color) ?? color),
      ),
  };
}

/** `referenceStickers` stay painted on a cleared puzzle, to show its orientation. */
export function cutKit(model: CutModel, referenceStickers: readonly number[]): PuzzleKit {
  const editor = editorOf(model, referenceStickers);

  /** Letters stand for colours, so a whole puzzle in another colour scheme is read as one. */
  function read(text: string): CutPosition {
    const typed = model.read(text);
    if (typed.colors.includes(BLANK)) return typed;
    const renamed = editor.inOwnScheme(typed, [...model.shape.palette.keys()]);
    return editor.faults(renamed).length === 0 ? renamed : typed;
  }
  return { model: () => model, read, editor };
}
