import type { Arrow, Circle, Drawing, Figure, Grid, Polygon } from '../../geometry/drawing.js';
import { Mark } from '../../geometry/shape.js';
import type { Vec2 } from '../../geometry/vector.js';
import type { Scene } from '../scene.js';
import { outset, outline, rounded, scaled, type Path, type Picture } from './picture.js';
import { StickerBatch } from './sticker-batch.js';
import { addTiles, hasSeams } from './tiles.js';

const SEAM = 0.09;
/** Room round the drawing, as a fraction of its width. */
const PADDING = 0.025;
const ARROW = {
  width: 0.075,
  halo: 0.16,
  head: 0.24,
  standOff: 0.14,
  color: '#111',
  haloColor: '#fff',
};

function gridPaths(scene: Scene, grid: Grid): Path[] {
  const { corner, size } = grid;
  const locate = (column: number, row: number): Vec2 => [corner[0] + column, corner[1] + row];
  const batch = new StickerBatch(scene, hasSeams(size));
  addTiles(batch, grid, [0, 0, size, size], locate);
  const face = outline([locate(0, 0), locate(size, 0), locate(size, size), locate(0, size)]);
  return [outset(face, scene.bodyColor, SEAM / 2), ...batch.paths()];
}

function circleOutline({ centre: [x, y], radius }: Circle): string {
  const arc = (width: number): string =>
    `a${rounded(radius)} ${rounded(radius)} 0 1 0 ${rounded(width)} 0`;
  return `M${rounded(x - radius)} ${rounded(y)}${arc(2 * radius)}${arc(-2 * radius)}Z`;
}

function filledPaths(scene: Scene, figure: Polygon | Circle): Path[] {
  const { sticker, color } = figure;
  const outlineAt = (size: number): string =>
    figure.kind === 'circle'
      ? circleOutline({ ...figure, radius: figure.radius * size })
      : outline(scaled(figure.corners, size));
  const seam = { stroke: scene.bodyColor, 'stroke-width': SEAM };
  if (sticker === undefined) {
    const fill = color === undefined ? scene.bodyColor : scene.palette[color];
    return [{ d: outlineAt(1), fill, ...seam }];
  }
  const batch = new StickerBatch(scene);
  batch.add(sticker, outlineAt);
  const [bottom, ...above] = batch.paths();
  return [{ ...bottom, ...seam }, ...above];
}

function arrowOutline({ from, to }: Arrow): string {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [aheadX, aheadY] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const at = (along: number, aside = 0): Vec2 => [
    from[0] + aheadX * along - aheadY * aside,
    from[1] + aheadY * along + aheadX * aside,
  ];
  const tip = length - ARROW.standOff;
  const neck = tip - ARROW.head;
  // The tail starts a head's length on, so that two arrows make one with two sharp heads.
  const shaft = outline([at(ARROW.standOff + ARROW.head / 2), at(neck)]);
  return shaft + outline([at(tip), at(neck, ARROW.head / 2.6), at(neck, -ARROW.head / 2.6)]);
}

function arrowPaths({ marks, annotations }: Scene, figures: readonly Figure[]): Path[] {
  if (annotations?.arrows?.hidesOwn) return [];
  const d = figures
    .filter((figure) => figure.kind === 'arrow')
    .filter(({ stickers }) => stickers.every((sticker) => marks?.[sticker] !== Mark.grey))
    .map(arrowOutline)
    .join('');
  return d
    ? [outset(d, ARROW.haloColor, ARROW.halo / 2), outset(d, ARROW.color, ARROW.width / 2)]
    : [];
}

export function boxOf({ width, height }: Drawing): Picture['box'] {
  const padding = width * PADDING;
  return [-padding, -padding, width + 2 * padding, height + 2 * padding];
}

export function flatPicture(scene: Scene, drawing: Drawing): Picture {
  const paths = drawing.figures.flatMap((figure) => {
    if (figure.kind === 'arrow') return [];
    return figure.kind === 'grid' ? gridPaths(scene, figure) : filledPaths(scene, figure);
  });
  return { box: boxOf(drawing), paths: [...paths, ...arrowPaths(scene, drawing.figures)] };
}
