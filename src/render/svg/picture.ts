import { BLANK, Mark } from '../../geometry/shape.js';
import type { Vec2 } from '../../geometry/vector.js';
import type { Scene } from '../scene.js';

/** SVG attributes by name. */
export type Attributes = Readonly<Record<string, string | number>>;

/** The attributes of a `<path>`. */
export type Path = Readonly<{
  d: string;
  fill: string;
  stroke?: string;
  'stroke-width'?: number;
  opacity?: number;
}>;

/** A vector picture as data, from which both markup and DOM nodes are made. */
export interface Picture {
  readonly box: readonly [left: number, top: number, width: number, height: number];
  /** Bottom first. */
  readonly paths: readonly Path[];
}

const GREY = '#85888f';
const BLANK_COLOR = '#4b4e57';
const HIGHLIGHT = '#ff2bd6';
const DIM_OPACITY = 0.4;

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function point([x, y]: Vec2): string {
  return `${rounded(x)} ${rounded(y)}`;
}

export function outline(corners: readonly Vec2[]): string {
  return `M${corners.map(point).join('L')}Z`;
}

/** How much of each edge a corner's curve takes. */
const ROUNDING = 0.13;

export function roundedOutline(corners: readonly Vec2[]): string {
  const curves = corners.map(([x, y], at) => {
    const towards = ([toX, toY]: Vec2): string =>
      point([x + (toX - x) * ROUNDING, y + (toY - y) * ROUNDING]);
    const [before, after] = [corners.length - 1, 1].map(
      (step) => corners[(at + step) % corners.length],
    );
    return `${towards(before)}Q${point([x, y])} ${towards(after)}`;
  });
  return `M${curves.join('L')}Z`;
}

/** A filled shape that a stroke of its own colour grows by `radius`, rounding its corners. */
export function grown(d: string, color: string, radius: number): Path {
  return { d, fill: color, stroke: color, 'stroke-width': rounded(2 * radius) };
}

/** Collects stickers that do not overlap, into one path for each way that they can look. */
export class StickerSheet {
  readonly #scene: Scene;
  readonly #colors: Uint8Array;
  readonly #outlines = new Map<number, string>();

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#colors = scene.shape.colors(scene.position);
  }

  /** A number that stickers share exactly when they look alike. */
  lookOf(sticker: number): number {
    return this.#colors[sticker] + (BLANK + 1) * (this.#scene.marks?.[sticker] ?? Mark.normal);
  }

  add(sticker: number, d: string): void {
    const look = this.lookOf(sticker);
    this.#outlines.set(look, (this.#outlines.get(look) ?? '') + d);
  }

  /** Hands over what has been added. Highlighted stickers get a rim of the width given. */
  takePaths(rim: number): Path[] {
    const paths = [...this.#outlines].map(([look, d]): Path => {
      const [color, mark] = [look % (BLANK + 1), Math.floor(look / (BLANK + 1))];
      const own = color === BLANK ? BLANK_COLOR : this.#scene.palette[color];
      const path = { d, fill: mark === Mark.grey ? GREY : own };
      if (mark === Mark.dim) return { ...path, opacity: DIM_OPACITY };
      return mark === Mark.highlighted
        ? { ...path, stroke: HIGHLIGHT, 'stroke-width': rounded(rim) }
        : path;
    });
    this.#outlines.clear();
    return paths;
  }
}
