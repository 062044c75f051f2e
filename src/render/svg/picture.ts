import { BLANK, Mark } from '../../core/shape.js';
import type { Vec2 } from '../../core/vector.js';
import type { Scene } from '../scene.js';

/** SVG attributes by name. */
export type Attributes = Readonly<Record<string, string | number>>;

/** A vector picture as data, from which both markup and DOM nodes are made. */
export interface Picture {
  readonly box: readonly [left: number, top: number, width: number, height: number];
  /** The attributes of each `<path>`, bottom first. */
  readonly paths: readonly Attributes[];
}

const GREY = '#85888f';
const BLANK_COLOR = '#4b4e57';
const HIGHLIGHT = '#ff2bd6';
const DIM_OPACITY = 0.4;

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

export function outline(corners: readonly Vec2[]): string {
  return `M${corners.map(([x, y]) => `${rounded(x)} ${rounded(y)}`).join('L')}Z`;
}

/** A filled shape that a stroke of its own colour grows by `radius`, rounding its corners. */
export function grown(d: string, color: string, radius: number): Attributes {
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

  /** Hands over what has been added, with corners rounded to `radius`. */
  takePaths(radius: number): Attributes[] {
    const paths = [...this.#outlines].map(([look, d]): Attributes => {
      const [color, mark] = [look % (BLANK + 1), Math.floor(look / (BLANK + 1))];
      const own = color === BLANK ? BLANK_COLOR : this.#scene.palette[color];
      const path = grown(d, mark === Mark.grey ? GREY : own, radius);
      if (mark === Mark.dim) return { ...path, opacity: DIM_OPACITY };
      return mark === Mark.highlighted ? { ...path, stroke: HIGHLIGHT } : path;
    });
    this.#outlines.clear();
    return paths;
  }
}
