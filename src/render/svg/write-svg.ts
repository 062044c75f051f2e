import { invalidOption, POSITIVE, readNumber } from '../../core/options.js';
import { modelOf, type Position } from '../../core/puzzle.js';
import { warnOfUnknownOptions } from '../../core/unknown-options.js';
import type { Camera } from '../../geometry/camera.js';
import type { Shape } from '../../geometry/shape.js';
import type { overlayOf } from '../annotations/index.js';
import { isColorSyntax } from '../css-color.js';
import type * as readers from '../options/index.js';
import { DEFAULT_BODY_COLOR, type Arrows, type Labels, type Scene } from '../scene.js';
import {
  identitiesOf,
  isPieceList,
  marksOf,
  readCamera,
  readMask,
  readView,
  type Mask,
  type View,
} from '../view-options.js';
import { pictureOf } from './index.js';
import { markupOf } from './markup.js';

export interface SVGOptions {
  readonly view?: View | null;
  /** A stage name, one character for each sticker, or pieces by name: `*:x U*:- DF:#f0f`. */
  readonly mask?: string | null;
  /** A list in VisualCube's syntax: `U0U2,U2U8-s8-yellow`. `none` hides a last layer's own. */
  readonly arrows?: string | null;
  /** `faces`, `colors`, `speffz`, or text for stickers by name: `UF:A UFR:★`. */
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
function readColors(
  colors: SVGOptions['colors'],
  { palette }: Shape,
  defaults?: readonly string[],
): string[] {
  const names = [...palette.map(({ face }) => face.toLowerCase()), 'body'];
  const values = [...(defaults ?? [...palette.map(({ color }) => color), DEFAULT_BODY_COLOR])];
  if (typeof (colors ?? {}) !== 'object') throw invalidOption('colors', colors, 'an object');
  for (const [key, color] of Object.entries(colors ?? {})) {
    const index = Array.isArray(colors) ? Number(key) : names.indexOf(key.toLowerCase());
    if (!(index in names)) {
      throw invalidOption('A key of colors', key, `one of ${names.join(', ')}`);
    }
    if (!isColorSyntax(color)) throw invalidOption(`colors.${key}`, color, 'a CSS colour');
    values[index] = color;
  }
  return values;
}

/** What an element knows of its position, and its own settings, which options override. */
export interface SVGDefaults {
  /** It tracks stickers that colours cannot tell apart. */
  readonly identities?: () => Uint32Array;
  readonly nextMove?: unknown;
  readonly view?: View;
  readonly camera?: Camera;
  readonly orientation?: string;
  /** Each swatch's colour, and then the body's. */
  readonly colors?: readonly string[];
  readonly mask?: Mask;
  readonly arrows?: Arrows;
  readonly labels?: Labels;
}

/** The code for annotations. An element loads it only for a picture that has some. */
export type Annotator = typeof readers & { readonly overlayOf: typeof overlayOf };

export function writeSVG(
  position: Position,
  options: SVGOptions,
  defaults: SVGDefaults,
  annotator?: Annotator,
): string {
  warnOfUnknownOptions(options, OPTION_NAMES);
  const model = modelOf(position);
  const { shape } = model;

  function read<Name extends keyof SVGOptions & keyof SVGDefaults, Value>(
    name: Name,
    reader: (text: string | undefined) => Value,
  ): Value | NonNullable<SVGDefaults[Name]> {
    const value: unknown = options[name];
    if (value === undefined) return defaults[name] ?? reader(undefined);
    if (value === null || typeof value === 'string') return reader(value ?? undefined);
    throw invalidOption(name, value, 'text');
  }

  const mask = read('mask', (text = '') =>
    isPieceList(text) ? annotator?.readPieceMask(text, model) : readMask(text, model),
  );
  const arrows = read('arrows', (text) => annotator?.readArrows(text, model));
  const labels = read('labels', (text) => annotator?.readLabels(text, model));
  const swatches = shape.recolor?.(
    position,
    read('orientation', (text) => text),
  );
  const colors = readColors(options.colors, shape, defaults.colors);
  const identities = (mask ?? labels) && (defaults.identities?.() ?? identitiesOf(shape, position));
  const scene: Scene = {
    shape,
    position,
    camera: read('camera', (text) => readCamera(text, shape)),
    palette: swatches?.map((swatch) => colors[swatch]) ?? colors,
    swatches,
    bodyColor: colors[shape.palette.length],
    marks: mask && identities && marksOf(mask, identities),
    tints: mask?.tints,
    identities,
    stickers: 'clean',
    hints: false,
    annotations: { move: arrows?.next ? defaults.nextMove : undefined, arrows, labels },
  };
  const view = read('view', (text) => readView(text, model));
  const picture = { ...pictureOf(scene, view), overlay: annotator?.overlayOf(scene, view) };
  return markupOf(picture, model.name, readWidth(options.width));
}
