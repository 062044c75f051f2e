/** Where points on a puzzle's faces fall in a picture, in the 3D view and in the flat ones. */

import { Projection } from '../../geometry/camera.js';
import type { Drawing } from '../../geometry/drawing.js';
import { distance, mean } from '../../geometry/plane.js';
import { add, dot, normalize, subtract, type Vec2, type Vec3 } from '../../geometry/vector.js';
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

  mapFace({ centre, normal }: Face): FaceMapping {
    const isShown = this.facing(centre, normal) > LEAST_FACING;
    const { scale, locate } = this;
    return { scale, isShown, middle: isShown ? locate(centre) : undefined, locate };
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

/**
 * A drawing shows a face turned and scaled. Two of its stickers give that similarity, and the rest
 * check it. `undefined` if the drawing leaves the face out or takes it apart.
 */
export function mapFaceIn(drawing: Drawing, face: Face): FaceMapping | undefined {
  const pairs = face.stickers.flatMap(({ sticker, centre }) => {
    const outline = outlineIn(drawing, sticker);
    return outline ? [{ centre, drawn: mean(outline) }] : [];
  });
  if (pairs.length < 2) return undefined;
  const [first, second] = pairs;
  const [right, up] = uprightAxes(face.normal);
  const onFace = (point: Vec3): Vec2 => {
    const offset = subtract(point, first.centre);
    return [dot(offset, right), -dot(offset, up)];
  };
  // As complex numbers, the similarity multiplies by the drawn offset over the one on the face.
  const [u, v] = onFace(second.centre);
  const [x, y] = [0, 1].map((axis) => second.drawn[axis] - first.drawn[axis]);
  const [real, imaginary] = [x * u + y * v, y * u - x * v].map((part) => part / (u * u + v * v));
  const locate = (point: Vec3): Vec2 => {
    const [a, b] = onFace(point);
    return [first.drawn[0] + a * real - b * imaginary, first.drawn[1] + a * imaginary + b * real];
  };
  if (pairs.some(({ centre, drawn }) => distance(locate(centre), drawn) > TOLERANCE)) {
    return undefined;
  }
  const isShown = pairs.length >= Math.max(face.stickers.length, LEAST_FACE_STICKERS);
  const middle = isShown ? locate(face.centre) : mean(pairs.map(({ drawn }) => drawn));
  return { scale: Math.hypot(real, imaginary), isShown, middle, locate };
}
