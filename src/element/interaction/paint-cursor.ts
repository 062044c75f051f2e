/** Where the keyboard's paint cursor goes, and how the camera follows it. */

import type { Drawing } from '../../geometry/drawing.js';
import type { Shape } from '../../geometry/shape.js';
import { normalOf, type Vec2, type Vec3 } from '../../geometry/vector.js';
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

function normalAt(shape: Shape, sticker: number): Vec3 {
  const body = shape.body();
  if (body.kind === 'grid') return body.faces[Math.floor(sticker / body.size ** 2)].normal;
  const facets = body.pieces.flat().flatMap((solid) => solid.facets);
  return normalOf(facets.filter((facet) => facet.sticker === sticker)[0].corners);
}

/** Nearly head-on, and the same way up as in the net. */
export function viewOnto(shape: Shape, sticker: number): { longitude: number; latitude: number } {
  const [x, y, z] = normalAt(shape, sticker);
  const TILT = 22;
  const isLevel = Math.abs(y) < 0.5;
  return {
    longitude: TILT + (isLevel ? (Math.atan2(x, z) * 180) / Math.PI : 0),
    latitude: isLevel ? TILT : Math.sign(y) * (90 - 1.5 * TILT),
  };
}
