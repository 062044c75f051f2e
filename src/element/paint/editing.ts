/** What the parts of painting share. */

import { CubeError } from '../../core/errors.js';
import { modelOf, type Editor, type Model, type Position } from '../../core/puzzle.js';
import { BLANK } from '../../geometry/shape.js';
import { kitModule } from '../../registry/puzzles.js';

/** A sticker and its new colour. */
export type Stroke = readonly [sticker: number, color: number];

/** `undefined` until the puzzle's kit has loaded, and for a puzzle that cannot be painted. */
export function editorOf({ id }: Model): Editor | undefined {
  return kitModule(id).value?.kit.editor;
}

export function colorsOf(position: Position): Uint8Array {
  return modelOf(position).shape.colors(position);
}

/** The swatch that each colour number is shown in. A colour's number can change; its swatch cannot. */
export function swatchesOf(position: Position, orientation: string | undefined): readonly number[] {
  const { shape } = modelOf(position);
  return shape.recolor?.(position, orientation) ?? [...shape.palette.keys()];
}

/** How many stickers have each colour number, `BLANK` included. */
export function countsOf(position: Position): number[] {
  const counts = new Array<number>(BLANK + 1).fill(0);
  for (const color of colorsOf(position)) counts[color]++;
  return counts;
}

export function withStrokes(
  editor: Editor,
  position: Position,
  strokes: readonly Stroke[],
): Position {
  return strokes.reduce((painted, stroke) => editor.paint(painted, ...stroke), position);
}

/** Why it cannot be solved, if it cannot. */
export function faultOf(position: Position): CubeError | undefined {
  try {
    position.validate();
    return undefined;
  } catch (error) {
    if (error instanceof CubeError) return error;
    throw error;
  }
}

/** Whether the pieces are all real ones, which may still have been put together wrongly. */
export function hasRealPieces(fault: CubeError | undefined): boolean {
  return !fault || ['twist', 'flip', 'parity'].includes(String(fault.reason));
}

/** The face that a sticker is on. */
export function faceOf(position: Position, sticker: number): number {
  return Math.floor((sticker * modelOf(position).shape.palette.length) / colorsOf(position).length);
}

/** The sticker in the middle of a face, where every face has one of its own colour. */
export function centreOf(position: Position, face: number): number | undefined {
  const model = modelOf(position);
  if (model.size) {
    return model.size % 2 === 1 ? Math.floor((face + 0.5) * model.size ** 2) : undefined;
  }
  const centres = editorOf(model)
    ?.orbits(position)
    .find(({ slots }) => slots[0].length === 1 && slots.length === model.shape.palette.length);
  return centres?.slots.flat().find((sticker) => faceOf(position, sticker) === face);
}

const MOST_STICKERS_VISITED = 250_000;

/** All of them, or on a giant cube none: each stroke, and each try, passes over the whole puzzle. */
export function affordable<Item>(items: readonly Item[], position: Position): readonly Item[] {
  return items.length * colorsOf(position).length <= MOST_STICKERS_VISITED ? items : [];
}
