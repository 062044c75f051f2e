import type { Grid } from '../../geometry/drawing.js';
import type { Vec2 } from '../../geometry/vector.js';
import { outline, roundedOutline, type StickerSheet } from './picture.js';

/** Columns `left` up to `right`, and rows `top` up to `bottom`. */
export type Region = readonly [left: number, top: number, right: number, bottom: number];

/** Beyond this size seams would be all that showed. */
const LARGEST_WITH_SEAMS = 24;
/** Beyond this size a face is sampled, since a path of a million squares helps nobody. */
const MOST_SAMPLES = 100;
const HALF_SEAM = 0.05;
/** In sticker widths. */
export const HIGHLIGHT_RIM = 0.11;

/** Adds part of a square face. `locate` gives where a column and row fall in the picture. */
export function addTiles(
  sheet: StickerSheet,
  { size, firstSticker }: Pick<Grid, 'size' | 'firstSticker'>,
  [left, top, right, bottom]: Region,
  locate: (column: number, row: number) => Vec2,
): void {
  const hasSeams = size <= LARGEST_WITH_SEAMS;
  const inset = hasSeams ? HALF_SEAM : 0;
  const trace = hasSeams ? roundedOutline : outline;
  const step = Math.ceil(size / MOST_SAMPLES);
  for (let row = top; row < bottom; row += step) {
    const rowStart = firstSticker + row * size;
    const [y0, y1] = [row + inset, Math.min(row + step, bottom) - inset];
    for (let column = left, end = left; column < right; column = end) {
      const look = sheet.lookOf(rowStart + column);
      do end = Math.min(end + step, right);
      while (!hasSeams && end < right && sheet.lookOf(rowStart + end) === look);
      const [x0, x1] = [column + inset, end - inset];
      sheet.add(
        rowStart + column,
        trace([locate(x0, y0), locate(x1, y0), locate(x1, y1), locate(x0, y1)]),
      );
    }
  }
}
