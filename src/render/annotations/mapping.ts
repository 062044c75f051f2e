/** Where points on a puzzle's faces fall in a picture, in the 3D view and in the flat ones. */

import { Projection } from '../../geometry/camera.js';
import type { Drawing } from '../../geometry/drawing.js';
import { distance, leftOf, mean, transform, type Matrix } from '../../geometry/plane.js';
import {
  add,
  dot,
  normalize,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '../../geometry/vector.js';
import { framingRadius, riseOf } from '../framing.js';
import type { Scene } from '../scene.js';
import { Perspective } from '../svg/perspective.js';
import { uprightAxes, type Face } from './faces.js';

export interface FaceMapping {
  /** The picture's units for one of the puzzle's. */
  readonly scale: number;
  /** Whether the picture shows the whole face, and not edge on. */
  readonly isShown: boolean;
  /** The middle of as much of the face as the picture shows, if it shows any. */
  readonly middle?: Vec2;
  readonly locate: (point: Vec3) => Vec2;
}

/** The cosine of the most oblique angle at which a face can still be read. */
const LEAST_FACING = 0.2;
/** Fewer stickers may lie in a drawing as they do in space by chance. */
const LEAST_FACE_STICKERS = 4;
/** A matrix's squared norm over its determinant: 2 with no squash, and 2.5 with one to a half. */
const MOST_DISTORTION = 2.5;
const TOLERANCE = 1e-6;

/** The 3D view, which follows a levitating puzzle. */
export class SpaceMapping {
  readonly scale: number;
  readonly eye: Vec3;
  readonly #perspective: Perspective;
  readonly #rise: Vec3;

  constructor(scene: Scene) {
    const projection = new Projection(scene.camera, framingRadius(scene));
    this.#perspective = new Perspective(projection);
    this.#rise = [0, riseOf(scene), 0];
    this.scale = this.#perspective.measure(1);
    this.eye = subtract(projection.eye, this.#rise);
  }

  readonly locate = (point: Vec3): Vec2 => this.#perspective.locate(add(point, this.#rise));

  /** The cosine of the angle at which a surface is seen; negative from behind. */
  facing(point: Vec3, normal: Vec3): number {
    return dot(normalize(subtract(this.eye, point)), normal);
  }

  /** Places the unit circle on a surface. Perspective is nearly affine over so small a patch. */
  circleOn(centre: Vec3, [right, up]: readonly Vec3[], radius: number): Matrix {
    const [x, y] = this.locate(centre);
    const step = (direction: Vec3, length: number): Vec2 => {
      const [toX, toY] = this.locate(add(centre, scale(direction, length)));
      return [toX - x, toY - y];
    };
    return [...step(right, radius), ...step(up, -radius), x, y];
  }

  mapFace({ centre, normal }: Face): FaceMapping {
    const isShown = this.facing(centre, normal) > LEAST_FACING;
    const { locate } = this;
    return { scale: this.scale, isShown, middle: isShown ? locate(centre) : undefined, locate };
  }
}

/** A sticker's outline in a drawing, if the drawing has it. */
export function outlineIn({ figures }: Drawing, sticker: number): readonly Vec2[] | undefined {
  const square = ([x, y]: Vec2, side: number): Vec2[] => [
    [x, y],
    [x + side, y],
    [x + side, y + side],
    [x, y + side],
  ];
  for (const figure of figures) {
    if (figure.kind === 'grid') {
      const { corner, size, firstSticker } = figure;
      const index = sticker - firstSticker;
      if (index < 0 || index >= size ** 2) continue;
      return square([corner[0] + (index % size), corner[1] + Math.floor(index / size)], 1);
    }
    if (figure.kind === 'arrow' || figure.sticker !== sticker) continue;
    if (figure.kind === 'polygon') return figure.corners;
    const { centre, radius } = figure;
    return square([centre[0] - radius, centre[1] - radius], 2 * radius);
  }
  return undefined;
}

/** A point of a face, with y running down, and where a drawing has it. */
type Match = readonly [onFace: Vec2, drawn: Vec2];

/** The affine map through three points. Points in one line are taken to be only turned and scaled. */
function fitAffine([first, second, ...others]: readonly Match[]): Matrix {
  const offsets = (match: Match): Vec2[] =>
    match.map(([x, y], side) => [x - first[side][0], y - first[side][1]]);
  const third = others.find(([point]) => Math.abs(leftOf(first[0], second[0], point)) > TOLERANCE);
  const [[u1, v1], [x1, y1]] = offsets(second);
  const [[u2, v2], [x2, y2]] = third ? offsets(third) : offsets(second).map(([x, y]) => [-y, x]);
  const area = u1 * v2 - u2 * v1;
  const [a, b] = [(x1 * v2 - x2 * v1) / area, (y1 * v2 - y2 * v1) / area];
  const [c, d] = [(x2 * u1 - x1 * u2) / area, (y2 * u1 - y1 * u2) / area];
  const [[u, v], [x, y]] = first;
  return [a, b, c, d, x - a * u - c * v, y - b * u - d * v];
}

/**
 * A drawing shows a face turned, scaled and perhaps a little squashed. Three of its stickers give
 * that map, and the rest check it. `undefined` if the drawing leaves the face out or takes it apart.
 */
export function mapFaceIn(drawing: Drawing, face: Face): FaceMapping | undefined {
  const [right, up] = uprightAxes(face.normal);
  const onFace = (point: Vec3): Vec2 => [dot(point, right), -dot(point, up)];
  const matches = face.stickers.flatMap(({ sticker, centre }): Match[] => {
    const outline = outlineIn(drawing, sticker);
    return outline ? [[onFace(centre), mean(outline)]] : [];
  });
  if (matches.length < 2) return undefined;
  const matrix = fitAffine(matches);
  const [a, b, c, d] = matrix;
  const area = a * d - b * c;
  const isSquashed = Math.hypot(a, b, c, d) ** 2 > MOST_DISTORTION * area;
  const fits = ([point, drawn]: Match): boolean =>
    distance(transform(point, matrix), drawn) < TOLERANCE;
  if (isSquashed || !matches.every(fits)) return undefined;
  const locate = (point: Vec3): Vec2 => transform(onFace(point), matrix);
  const isShown = matches.length >= Math.max(face.stickers.length, LEAST_FACE_STICKERS);
  const middle = isShown ? locate(face.centre) : mean(matches.map(([, drawn]) => drawn));
  return { scale: Math.sqrt(area), isShown, middle, locate };
}
