/**
 * Arrows and labels, as a vector picture to lay over the puzzle's. The same one serves WebGL and
 * SVG, so they agree, labels stay text, and a frame takes no more draw calls.
 */

import type { Scene } from '../scene.js';
import { boxOf } from '../svg/flat.js';
import { drawingOf, pictureOf } from '../svg/index.js';
import { PERSPECTIVE_BOX } from '../svg/perspective.js';
import type { Graphics, Picture } from '../svg/picture.js';
import type { View } from '../view-options.js';
import { faceLabels } from './face-labels.js';
import { moveArrows } from './move-arrows.js';
import { stickerArrows } from './sticker-arrows.js';
import { stickerLabels } from './sticker-labels.js';

function overlayOf(scene: Scene, view: View): Graphics {
  const { move, arrows, labels } = scene.annotations ?? {};
  const drawing = drawingOf(scene, view);
  return [
    ...stickerArrows(scene, view, arrows?.list ?? []),
    ...(labels ? stickerLabels(scene, drawing, labels) : []),
    ...(labels?.faces ? faceLabels(scene, view) : []),
    ...(move === undefined ? [] : moveArrows(scene, drawing, move)),
  ];
}

/** The annotations alone, in the box of the puzzle's picture. */
export function annotationsPicture(scene: Scene, view: View): Picture {
  const drawing = drawingOf(scene, view);
  return {
    box: drawing ? boxOf(drawing) : PERSPECTIVE_BOX,
    paths: [],
    overlay: overlayOf(scene, view),
  };
}

/** The puzzle and its annotations as one picture. */
export function annotatedPicture(scene: Scene, view: View): Picture {
  return { ...pictureOf(scene, view), overlay: overlayOf(scene, view) };
}
