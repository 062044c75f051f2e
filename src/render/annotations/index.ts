/**
 * Arrows and labels, as a vector picture to lay over the puzzle's. The same one serves WebGL and
 * SVG, so they agree, labels stay text, and a frame takes no more draw calls.
 */

import type { Scene } from '../scene.js';
import { drawingOf } from '../svg/index.js';
import type { Graphics } from '../svg/picture.js';
import type { View } from '../view-options.js';
import { faceLabels } from './face-labels.js';
import { moveArrows } from './move-arrows.js';
import { stickerArrows } from './sticker-arrows.js';
import { stickerLabels } from './sticker-labels.js';

export function overlayOf(scene: Scene, view: View): Graphics {
  const { move, arrows, labels } = scene.annotations ?? {};
  const drawing = drawingOf(scene, view);
  return [
    ...stickerArrows(scene, view, arrows?.list ?? []),
    ...(labels ? stickerLabels(scene, drawing, labels) : []),
    ...(labels?.faces ? faceLabels(scene, view) : []),
    ...(move === undefined ? [] : moveArrows(scene, drawing, move)),
  ];
}
