/** Says in plain words what a move turns and which way, from its geometry alone. */

import { modelOf, type Position } from '../../core/puzzle.js';
import { turningLayers, type TurningLayer } from '../../geometry/turning-layers.js';
import { dot, type Vec3 } from '../../geometry/vector.js';
import { mod } from '../../util/numbers.js';
import type { Translate } from '../language.js';
import { centreOf, colorsOf } from '../paint/editing.js';
import { faceNormal } from '../paint/face-geometry.js';
import { messages } from './messages.js';

type T = Translate<typeof messages>;
type Id = keyof typeof messages;

export interface MoveWords {
  readonly what: string;
  readonly how: string;
}

/** By axis, and then for its negative and its positive end. */
const SIDES = [
  ['left', 'right'],
  ['bottom', 'top'],
  ['back', 'front'],
] as const;

/** By axis: a clockwise and an anticlockwise quarter turn, as they look from the front. */
const WAYS = [
  ['up', 'down'],
  ['left', 'right'],
  ['top-right', 'top-left'],
] as const;

/** By axis. With no layer named, a half turn must say what stays put. */
const HALF_ROTATIONS = ['half-keep-right', 'half-keep-top', 'half-keep-front'] as const;

function cubeLayers({ extent }: TurningLayer, axis: number, size: number, t: T): string {
  const [low, high] = extent.map((height) => Math.round(((height + 1) * size) / 2));
  const isPositive = size - high <= low;
  const side = SIDES[axis][Number(isPositive)];
  const [first, last] = isPositive ? [size - high + 1, size - low] : [low + 1, high];
  if (last === 1) return t(`guide.side.${side}`);
  if (first === 1) return t(`guide.wide.${side}`, { count: last });
  return first === last
    ? t(`guide.inner.${side}`, { number: first })
    : t(`guide.block.${side}`, { first, last });
}

function cubeWords(layer: TurningLayer, size: number, t: T): MoveWords {
  const axis = layer.axis.findIndex((component) => component > 0.5);
  const quarters = mod(Math.round(layer.angle / (Math.PI / 2)), 4);
  const isWhole = layer.extent[1] - layer.extent[0] > 2 - 1 / size;
  const half = isWhole ? HALF_ROTATIONS[axis] : 'half';
  const way = quarters % 2 === 0 ? half : WAYS[axis][Number(quarters === 1)];
  const what = isWhole ? t('guide.whole-cube') : cubeLayers(layer, axis, size, t);
  return { what, how: t(`guide.turn.${way}`) };
}

/** Such as `top-back-left`. A Pyraminx's lower corners are too near level to count as `bottom`. */
function placeOf(direction: Vec3): string {
  const words = [1, 2, 0].map((axis) =>
    Math.abs(direction[axis]) > 0.5 ? SIDES[axis][Number(direction[axis] > 0)] : '',
  );
  return words.filter(Boolean).join('-');
}

function partOf(layer: TurningLayer, position: Position, names: readonly string[], t: T): string {
  const { axis, extent, puzzleExtent } = layer;
  const { shape } = modelOf(position);
  const share = (extent[1] - extent[0]) / (puzzleExtent[1] - puzzleExtent[0]);
  const face = shape.palette.findIndex((_, at) => dot(faceNormal(shape, at), axis) > 0.99);
  const centre = face >= 0 && share < 0.5 ? centreOf(position, face) : undefined;
  if (centre !== undefined) return t('guide.face', { color: names[colorsOf(position)[centre]] });
  const id = `guide.${share < 0.4 ? 'tip' : 'corner'}.${placeOf(axis)}`;
  return t(face < 0 && share < 0.99 && id in messages ? (id as Id) : 'guide.marked');
}

/** How many clicks the turn is: positive for clockwise. */
function clicksOf(angle: number): number {
  const revolutions = -angle / (2 * Math.PI);
  const shortest = revolutions - Math.round(revolutions);
  const counts = [3, 4, 5].map((order) => shortest * order);
  return Math.round(counts.find((count) => Math.abs(count - Math.round(count)) < 0.01) ?? 0);
}

/** `names` has a word for each colour number. */
export function wordsFor(
  move: unknown,
  position: Position,
  names: readonly string[],
  t: T,
): MoveWords {
  const model = modelOf(position);
  const layer = model.carry && turningLayers(model.shape, position, move).at(0);
  if (!layer) return { what: t('guide.marked'), how: t('guide.turn.as-shown') };
  if (model.size) return cubeWords(layer, model.size, t);
  if (model.syntax.isRotation(move)) {
    return { what: t('guide.whole-puzzle'), how: t('guide.turn.as-shown') };
  }
  const clicks = clicksOf(layer.angle);
  return {
    what: partOf(layer, position, names, t),
    how: t(clicks > 0 ? 'guide.turn.clockwise' : 'guide.turn.anticlockwise', {
      count: Math.abs(clicks),
    }),
  };
}
