import type { Grid } from '../../geometry/drawing.js';
import type { Vec2 } from '../../geometry/vector.js';
import { outline, roundedOutline, scaled } from './picture.js';
import type { StickerBatch } from './sticker-batch.js';

/** Columns `left` up to `right`, and rows `top` up to `bottom`. */
export type Region = readonly [left: number, top: number, right: number, bottom: number];

/** Beyond this size seams are left out, since they would hide the colours. */
const LARGEST_WITH_SEAMS = 24;
/** Beyond this size a face is sampled, to keep the markup small. */
const MOST_SAMPLES = 100;
const HALF_SEAM = 0.05;

/** Whether a face's stickers are drawn one by one, rather than merged into runs. */
export const hasSeams = (size: number): boolean => size <= LARGEST_WITH_SEAMS;

/** Adds part of a square face. `locate` gives where a column and row fall in the picture. */
export function addTiles(
  batch: StickerBatch,
  { size, firstSticker }: Pick<Grid, 'size' | 'firstSticker'>,
  [left, top, right, bottom]: Region,
  locate: (column: number, row: number) => Vec2,
): void {
  const inset = hasSeams(size) ? HALF_SEAM : 0;
  const trace = hasSeams(size) ? roundedOutline : outline;
  const step = Math.ceil(size / MOST_SAMPLES);
  for (let row = top; row < bottom; row += step) {
    const rowStart = firstSticker + row * size;
    const [y0, y1] = [row + inset, Math.min(row + step, bottom) - inset];
    for (let column = left, end = left; column < right; column = end) {
      const style = batch.styleKey(rowStart + column);
      do end = Math.min(end + step, right);
      while (!hasSeams(size) && end < right && batch.styleKey(rowStart + end) === style);
      const [x0, x1] = [column + inset, end - inset];
      const corners = [locate(x0, y0), locate(x1, y0), locate(x1, y1), locate(x0, y1)];
      batch.add(rowStart + column, (factor) => trace(scaled(corners, factor)));
    }
  }
}
