import { invalidOption, POSITIVE, readNumber } from '../../core/options.js';
import { modelOf, type Position } from '../../core/puzzle.js';
import { warnOfUnknownOptions } from '../../core/unknown-options.js';
import type { Shape } from '../../geometry/shape.js';
import { annotatedPicture } from '../annotations/index.js';
import { readArrows, readLabels } from '../annotations/read.js';
import { DEFAULT_BODY_COLOR, type Scene } from '../scene.js';
import {
  identitiesOf,
  marksOf,
  readCamera,
  readMask,
  readView,
  type View,
} from '../view-options.js';
import { markupOf } from './markup.js';

export interface SVGOptions {
  readonly view?: View | null;
  /** A stage name, or one character for each sticker. */
  readonly mask?: string | null;
  /** `next` shows the element's coming move. */
  readonly arrows?: string | null;
  /** `faces` names the faces. */
  readonly labels?: string | null;
  /** The colours that are up and front, or rotations. */
  readonly orientation?: string | null;
  /** CSS colours by face, and for the `body`: `{ u: 'black', body: '#eee' }`. */
  readonly colors?: Readonly<Record<string, string>> | null;
  /** In pixels; 300 if left out. */
  readonly width?: number | null;
  /** Longitude, latitude and an optional zoom. */
  readonly camera?: string | null;
}

const OPTION_NAMES: readonly (keyof SVGOptions)[] = [
  'view',
  'mask',
  'arrows',
  'labels',
  'orientation',
  'colors',
  'width',
  'camera',
];
const DEFAULT_WIDTH = 300;

export function readWidth(width: unknown): number {
  return readNumber('width', width, POSITIVE) ?? DEFAULT_WIDTH;
}

/** Each swatch's colour, and then the body's. */
function readColors(colors: SVGOptions['colors'], { palette }: Shape): string[] {
  const names = [...palette.map(({ face }) => face.toLowerCase()), 'body'];
  const values = [...palette.map(({ color }) => color), DEFAULT_BODY_COLOR];
  for (const [key, color] of Object.entries(colors ?? {})) {
    const index = Array.isArray(colors) ? Number(key) : names.indexOf(key.toLowerCase());
    if (!(index in names)) {
      throw invalidOption('A key of colors', key, `one of ${names.join(', ')}`);
    }
    values[index] = color;
  }
  return values;
}

/**
 * A picture of a position, as SVG markup. It needs no DOM.
 *
 * @example
 * const markup = toSVG(Cube.solved(3).apply("R U R' U R U2 R'"), { view: 'last-layer', mask: 'oll' });
 */
export function toSVG(position: Position, options: SVGOptions = {}): string {
  const model = modelOf(position);
  const mask = readMask(options.mask, model);
  return writeSVG(position, options, mask && marksOf(mask, identitiesOf(model.shape, position)));
}

/** `toSVG` with the marks given: the element tracks stickers that colours cannot tell apart. */
export function writeSVG(
  position: Position,
  options: SVGOptions,
  marks?: Uint8Array,
  nextMove?: unknown,
): string {
  warnOfUnknownOptions(options, OPTION_NAMES);
  const model = modelOf(position);
  const { shape } = model;
  const colors = readColors(options.colors, shape);
  const swatches = shape.recolor?.(position, options.orientation ?? undefined);
  const scene: Scene = {
    shape,
    position,
    camera: readCamera(options.camera, shape),
    palette: swatches?.map((swatch) => colors[swatch]) ?? colors,
    bodyColor: colors[shape.palette.length],
    marks,
    stickers: 'clean',
    hints: false,
    annotations: {
      move: readArrows(options.arrows)?.next ? nextMove : undefined,
      labels: readLabels(options.labels),
    },
  };
  const picture = annotatedPicture(scene, readView(options.view, model));
  return markupOf(picture, model.name, readWidth(options.width));
}
