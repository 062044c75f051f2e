import { BLANK, Mark } from '../../geometry/shape.js';
import { clamp } from '../../util/numbers.js';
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

/**
 * Has the browser convert any CSS colour to sRGB. A canvas could too, but one that resists
 * fingerprinting returns noise for its pixels.
 */
function inSrgb(color: string): string {
  const probe = document.documentElement.appendChild(document.createElement('i'));
  probe.style.setProperty('forced-color-adjust', 'none');
  probe.style.setProperty('color', `color-mix(in srgb, ${color}, ${color})`, 'important');
  const converted = probe.style.color && getComputedStyle(probe).color;
  probe.remove();
  return converted;
}

/** A translucent colour is laid over that of a blank sticker. */
function rgbOf(color: string): Rgb {
  const hex = /^#(\w\w)(\w\w)(\w\w)$/.exec(color);
  if (hex) return hex.slice(1).map((byte) => parseInt(byte, 16) / 255);
  const text = /^rgba?\([\d., ]+\)$/.test(color) ? color : inSrgb(color);
  const values = text.match(/-?[\d.]+(e-?\d+)?|none/g)?.map((value) => Number(value) || 0) ?? [];
  const [full, alpha] = [text.startsWith('rgb') ? 255 : 1, values.at(3) ?? 1];
  return rgbOf(BLANK_COLOR).map((under, at) =>
    at < values.length ? alpha * clamp(values[at] / full, 0, 1) + (1 - alpha) * under : under,
  );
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
