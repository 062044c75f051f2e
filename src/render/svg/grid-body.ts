import { rotate, rotationAbout } from '../../geometry/pose.js';
import type { GridBody, Slab } from '../../geometry/shape.js';
import { add, AXES, scale, type Vec2 } from '../../geometry/vector.js';
import type { Scene } from '../scene.js';
import type { Perspective } from './perspective.js';
import { outset, outline, type Path } from './picture.js';
import { StickerBatch } from './sticker-batch.js';
import { addTiles, hasSeams, type Region } from './tiles.js';

/** How far the plastic is drawn beyond its faces, in sticker widths, so that no gaps show. */
const BODY_OUTSET = 0.0275;

/** The turning block and what lies on either side of it, farthest from the eye first. */
function slabsOf(body: GridBody, { turn }: Scene, view: Perspective): Slab[] {
  const top = body.size - 1;
  if (!turn) return [{ axis: 0, first: 0, last: top, angle: 0 }];
  const { axis, first, last, angle } = body.slab(turn.move);
  const below = { axis, first: 0, last: first - 1, angle: 0 };
  const turning = { axis, first, last, angle: angle * turn.progress };
  const above = { axis, first: last + 1, last: top, angle: 0 };
  const eyeLayer = ((view.projection.eye[axis] + 1) * body.size) / 2;
  const gapTo = (slab: Slab): number => Math.max(slab.first - eyeLayer, eyeLayer - slab.last - 1);
  return [below, turning, above]
    .filter((slab) => slab.first <= slab.last)
    .sort((a, b) => gapTo(b) - gapTo(a));
}

function slabPaths({ size, faces }: GridBody, slab: Slab, scene: Scene, view: Perspective): Path[] {
  const { axis, first, last } = slab;
  const rotation = rotationAbout(AXES[axis], slab.angle);
  const width = 2 / size;
  /** The slab's extent along a direction, in stickers from the cube's far side. */
  const extent = (component: number): Vec2 =>
    component === 0
      ? [0, size]
      : component > 0
        ? [first, last + 1]
        : [size - 1 - last, size - first];
  const batch = new StickerBatch(scene, hasSeams(size));
  let plastic = '';
  faces.forEach((frame, face) => {
    const [normal, right, down] = [frame.normal, frame.right, frame.down].map((way) =>
      rotate(way, rotation),
    );
    const [, height] = extent(frame.normal[axis]);
    const middle = scale(normal, height * width - 1);
    if (!view.facesEye(middle, normal)) return;
    const locate = (column: number, row: number): Vec2 =>
      view.locate(add(middle, add(scale(right, column * width - 1), scale(down, row * width - 1))));
    const [[x0, x1], [y0, y1]] = [extent(frame.right[axis]), extent(frame.down[axis])];
    const region: Region = [x0, y0, x1, y1];
    plastic += outline([locate(x0, y0), locate(x1, y0), locate(x1, y1), locate(x0, y1)]);
    if (height === size) {
      addTiles(batch, { size, firstSticker: face * size * size }, region, locate);
    }
  });
  return [outset(plastic, scene.bodyColor, view.measure(BODY_OUTSET * width)), ...batch.paths()];
}

export function gridBodyPaths(body: GridBody, scene: Scene, view: Perspective): Path[] {
  return slabsOf(body, scene, view).flatMap((slab) => slabPaths(body, slab, scene, view));
}
