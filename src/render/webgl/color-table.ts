import { BLANK, Mark } from '../../geometry/shape.js';
import { clamp } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import {
  BLANK_COLOR,
  DIM_BRIGHTNESS,
  FIRST_TINT,
  GREY,
  HIGHLIGHT,
  MOST_TINTS,
} from '../mark-style.js';
import type { Scene } from '../scene.js';

const MARK_STRIDE = 16;
/** The body's colour follows those of the stickers. */
export const BODY_CODE = FIRST_TINT * MARK_STRIDE;
/** A mask's own colours come last. */
export const CODE_COUNT = BODY_CODE + 1 + MOST_TINTS;

export function codeOf(color: number, mark: number): number {
  return mark < FIRST_TINT ? color + MARK_STRIDE * mark : BODY_CODE + 1 + mark - FIRST_TINT;
}

/** For each code: red, green and blue from 0 to 1, and then 1 if it is highlighted. */
export type ColorTable = Float32Array;

type Rgb = readonly number[];

const scratchContext = once(() =>
  document.createElement('canvas').getContext('2d', { willReadFrequently: true }),
);

/** A browser that resists fingerprinting returns noise for a canvas's pixels, but not for its styles. */
function convert(context: CanvasRenderingContext2D, color: string): Rgb | undefined {
  context.fillStyle = BLANK_COLOR;
  context.fillStyle = `color-mix(in srgb, ${color}, ${color})`;
  const mixed = /^color\(srgb (\S+) (\S+) (\S+)(?: \/ (\S+))?\)$/.exec(context.fillStyle);
  if (!mixed) return undefined;
  const alpha = Number(mixed.at(4) ?? 1);
  return rgbOf(BLANK_COLOR).map(
    (under, at) => under + alpha * (clamp(Number(mixed[at + 1]) || 0, 0, 1) - under),
  );
}

/** Parses the two usual forms, and has a canvas convert any other, so that every CSS colour works. */
function rgbOf(color: string): Rgb {
  const plain = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(color);
  if (plain) return plain.slice(1).map((byte) => Number(byte) / 255);
  const hex = /^#(\w\w)(\w\w)(\w\w)$/.exec(color);
  if (hex) return hex.slice(1).map((byte) => parseInt(byte, 16) / 255);
  const context = scratchContext();
  if (!context) return rgbOf(BLANK_COLOR);
  const converted = convert(context, color);
  if (converted) return converted;
  for (const layer of [BLANK_COLOR, color]) {
    context.fillStyle = layer;
    context.fillRect(0, 0, 1, 1);
  }
  return Array.from(context.getImageData(0, 0, 1, 1).data.slice(0, 3), (byte) => byte / 255);
}

export const HIGHLIGHT_RGB = rgbOf(HIGHLIGHT.color);

function createColorTable({ palette, bodyColor, tints = [] }: Scene): ColorTable {
  const colorTable = new Float32Array(4 * CODE_COUNT);
  const grey = rgbOf(GREY);
  for (let color = 0; color <= BLANK; color++) {
    const rgb = rgbOf(palette.at(color) ?? BLANK_COLOR);
    const put = (mark: number, values: Rgb): void =>
      colorTable.set(values, 4 * codeOf(color, mark));
    put(Mark.normal, rgb);
    put(
      Mark.dim,
      rgb.map((channel) => channel * DIM_BRIGHTNESS),
    );
    put(Mark.grey, grey);
    put(Mark.highlighted, [...rgb, 1]);
  }
  colorTable.set(rgbOf(bodyColor), 4 * BODY_CODE);
  tints.forEach((tint, at) => colorTable.set(rgbOf(tint), 4 * codeOf(0, FIRST_TINT + at)));
  return colorTable;
}

const RECENT_LIMIT = 16;
/** A cache keyed by the colours' text, so that views with equal palettes get the same array. */
const recent = new Map<string, ColorTable>();

export function colorTableOf(scene: Scene): ColorTable {
  const key = [scene.palette, scene.bodyColor, scene.tints].join(';');
  const colorTable = recent.get(key) ?? createColorTable(scene);
  if (recent.size > RECENT_LIMIT) recent.clear();
  recent.set(key, colorTable);
  return colorTable;
}
