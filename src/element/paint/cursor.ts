/** Where the keyboard's paint cursor goes. */

import type { Drawing } from '../../geometry/drawing.js';
import type { Vec2 } from '../../geometry/vector.js';
import { stickerInDrawing } from '../../render/picking.js';
import { mod } from '../../util/numbers.js';

/** The next sticker in a direction across the net, wrapping round at its sides. */
export function neighbour(net: Drawing, sticker: number, [right, down]: Vec2): number {
  const grid = net.figures
    .filter((figure) => figure.kind === 'grid')
    .findLast((each) => each.firstSticker <= sticker);
  // Other shapes have no rows and columns, so the arrows go through their stickers in order.
  if (!grid) return mod(sticker + right + down, net.figures.length);
  const place = sticker - grid.firstSticker;
  const x = grid.corner[0] + (place % grid.size) + 0.5;
  const y = grid.corner[1] + Math.floor(place / grid.size) + 0.5;
  for (let step = 1; step < net.width; step += 0.5) {
    const found = stickerInDrawing(net, [
      mod(x + right * step, net.width),
      mod(y + down * step, net.height),
    ]);
    if (found !== undefined && found !== sticker) return found;
  }
  return sticker;
}
