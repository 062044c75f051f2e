/** An author's arrows. They join places on the puzzle, so they stay put while it turns. */

import type { Drawing } from '../../geometry/drawing.js';
import { lengthOf, lerp, mean, section } from '../../geometry/plane.js';
import type { Vec2 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import type { Scene, StickerArrow } from '../scene.js';
import { drawingOf } from '../svg/index.js';
import { outset, type Graphics } from '../svg/picture.js';
import type { View } from '../view-options.js';
import { arrowShape } from './arrow-shape.js';
import { solvedScene, stickerFinder } from './faces.js';
import { HALO, INK } from './ink.js';
import { outlineIn, SpaceMapping } from './mapping.js';

/** Where a sticker is in the picture. */
interface Place {
  readonly point: Vec2;
  readonly isShown: boolean;
}

interface Places {
  /** Of an arrow's shaft. */
  readonly width: number;
  at(sticker: number): Place | undefined;
}

/** In radii of the puzzle, and in a drawing's stickers. */
const WIDTH = { inSpace: 0.045, inDrawing: 0.11 };
/** A big cube's drawing has such small stickers that its arrows go by its height. */
const LEAST_WIDTH_BY_HEIGHT = 0.011;
/** Of the shaft's width. */
const HALO_SHARE = 0.32;
const CURVE_SEGMENTS = 20;

function placesInSpace(scene: Scene): Places {
  const space = new SpaceMapping(scene);
  const find = stickerFinder(scene);
  function at(sticker: number): Place {
    const { centre, normal } = find(sticker);
    return { point: space.locate(centre), isShown: space.facing(centre, normal) > 0 };
  }
  return { width: WIDTH.inSpace * scene.shape.radius * space.scale, at };
}

function placesIn(drawing: Drawing): Places {
  function at(sticker: number): Place | undefined {
    const outline = outlineIn(drawing, sticker);
    return outline && { point: mean(outline), isShown: true };
  }
  return { width: Math.max(WIDTH.inDrawing, LEAST_WIDTH_BY_HEIGHT * drawing.height), at };
}

/** A quadratic Bézier curve. At full scale and influence it passes through all three points. */
function curveOf({ scale, influence }: StickerArrow, from: Vec2, to: Vec2, via?: Vec2): Vec2[] {
  const middle = lerp(from, to, 0.5);
  const [start, end] = [from, to].map((point) => lerp(middle, point, scale));
  if (!via) return [start, end];
  const control = lerp(middle, via, 2 * influence);
  return range(CURVE_SEGMENTS + 1).map((step) => {
    const time = step / CURVE_SEGMENTS;
    return lerp(lerp(start, control, time), lerp(control, end, time), time);
  });
}

/** An arrow with one end out of sight is dashed. One with no end in sight is left out. */
function shapeOf(arrow: StickerArrow, places: Places): string {
  const [from, to] = [places.at(arrow.from), places.at(arrow.to)];
  if (!from || !to || !(from.isShown || to.isShown)) return '';
  const via = arrow.via === undefined ? undefined : places.at(arrow.via);
  const curve = curveOf(arrow, from.point, to.point, via?.point);
  // The tail starts a little way on, so that it does not blunt the head of an arrow that ends there.
  const length = lengthOf(curve);
  const line = section(curve, Math.min(places.width, length / 6), length);
  return arrowShape(line, { width: places.width, isDashed: !from.isShown || !to.isShown });
}

export function stickerArrows(scene: Scene, view: View, arrows: readonly StickerArrow[]): Graphics {
  if (arrows.length === 0) return [];
  const solved = solvedScene(scene);
  const drawing = drawingOf(solved, view);
  const places = drawing ? placesIn(drawing) : placesInSpace(solved);
  const shapes = arrows
    .map((arrow) => ({ d: shapeOf(arrow, places), color: arrow.color }))
    .filter(({ d }) => d);
  // All halos come first, so that arrows which meet merge.
  return [
    ...shapes.map(({ d, color }) => outset(d, color ? INK : HALO, HALO_SHARE * places.width)),
    ...shapes.map(({ d, color = INK }) => ({ d, fill: color })),
  ];
}
