import type { Editor, PuzzleKit } from '../../../core/puzzle.js';
import { BLANK } from '../../../geometry/shape.js';
import { CutPosition, type CutModel } from './model.js';
import { impossibleSlots } from './validate.js';

/** `referenceStickers` stay painted on a cleared puzzle, to show its orientation. */
export function cutKit(model: CutModel, referenceStickers: readonly number[]): PuzzleKit {
  const { mechanism } = model;
  const painted = (
    paint: (color: number, sticker: number) => number,
    over: Uint8Array,
  ): CutPosition => new CutPosition(model, over.map(paint));
  const editor: Editor<CutPosition> = {
    paint: ({ colors }, sticker, color) =>
      painted((old, at) => (at === sticker ? color : old), colors),
    cleared: () =>
      painted((color, at) => (referenceStickers.includes(at) ? color : BLANK), mechanism.solved),
    faults: ({ colors }) => impossibleSlots(mechanism, colors).flat(),
    write: String,
  };
  return { model: () => model, read: model.read, editor };
}
