/** Reads the options that decide how a position looks. The element and `toSVG` share them. */

import { CubeError } from '../core/errors.js';
import { invalidOption, readChoice } from '../core/options.js';
import type { Model, Position } from '../core/puzzle.js';
import type { Camera } from '../geometry/camera.js';
import type { Shape } from '../geometry/shape.js';

const VIEWS = ['3d', 'net', 'last-layer'] as const;
export type View = (typeof VIEWS)[number];

export function readView(value: unknown, { shape, name }: Model): View {
  const view = readChoice('view', value, VIEWS);
  if (view !== 'last-layer' || shape.lastLayer) return view;
  throw new CubeError('unsupported', `A ${name} has no last-layer view. Use 3d or net.`);
}

export function readCamera(value: string | null | undefined, { viewpoint }: Shape): Camera {
  const numbers = value?.trim()
    ? value
        .trim()
        .split(/[\s,]+/)
        .map(Number)
    : viewpoint;
  const [longitude, latitude, zoom = 1, extra] = numbers as (number | undefined)[];
  if (
    longitude === undefined ||
    latitude === undefined ||
    extra !== undefined ||
    !numbers.every(Number.isFinite) ||
    Math.abs(latitude) > 90 ||
    zoom <= 0
  ) {
    throw invalidOption('camera', value, 'longitude, latitude and an optional zoom (“30 25 1”)');
  }
  return { longitude, latitude, zoom, pan: [0, 0] };
}

/** In the order of `Mark`. */
export const MARK_LETTERS = '-dxh';

/** A mark for each sticker of the solved puzzle, and the colours that its marks stand for. */
export type Mask = Uint8Array & { readonly tints?: readonly string[] };

/** Whether a mask names pieces, and so is for `readPieceMask`. */
export const isPieceList = (mask: unknown): mask is `${string}:${string}` =>
  typeof mask === 'string' && mask.includes(':');

/** Reads a stage's name, or a letter for each sticker. */
export function readMask(value: string | null | undefined, model: Model): Mask | undefined {
  const letters = value?.replace(/\s/g, '').toLowerCase();
  if (!letters) return undefined;
  const { shape } = model;
  const isLetters = !/[^-dxh]/.test(letters);
  if (!isLetters && shape.stageMask) return shape.stageMask(letters);
  const { length } = shape.colors(model.solved());
  if (!isLetters || letters.length !== length) {
    throw invalidOption(
      'mask',
      value,
      `one of - d x h for each of a ${model.name}’s ${length} stickers`,
    );
  }
  return new Uint8Array(length).map((_, sticker) => MARK_LETTERS.indexOf(letters[sticker]));
}

/** Each sticker's index on the solved puzzle; its current index if the shape has no `homes`. */
export function identitiesOf(shape: Shape, position: Position): Uint32Array {
  return (
    shape.homes?.(position) ??
    new Uint32Array(shape.colors(position).length).map((_, sticker) => sticker)
  );
}

/** Permutes a mask, which is given for the solved puzzle, to where its stickers are now. */
export function marksOf(mask: Uint8Array, identities: Uint32Array): Uint8Array {
  return mask.map((_, sticker) => mask[identities[sticker]]);
}
