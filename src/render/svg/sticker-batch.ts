import { BLANK, Mark } from '../../geometry/shape.js';
import { BLANK_COLOR, DIM_BRIGHTNESS, FIRST_TINT, GREY, HIGHLIGHT } from '../mark-style.js';
import type { Scene } from '../scene.js';
import { rounded, type Path } from './picture.js';

const BLACK = '#000';

/** One of the fills that make up a sticker, at a fraction of its size. */
type Layer = Omit<Path, 'd'> & { readonly size: number };

/** Bottom first. */
function layersOf(fill: string, mark: number, hasDetail: boolean): Layer[] {
  if (mark === Mark.grey) return [{ size: 1, fill: GREY }];
  // An overlay, because a CSS colour cannot be darkened without being parsed.
  const shade = { size: 1, fill: BLACK, opacity: rounded(1 - DIM_BRIGHTNESS) };
  if (mark === Mark.dim) return [{ size: 1, fill }, shade];
  if (mark !== Mark.highlighted) return [{ size: 1, fill }];
  const border = { size: 1, fill: HIGHLIGHT.color };
  if (!hasDetail) return [border];
  return [
    border,
    { size: HIGHLIGHT.borderStart, fill: BLACK },
    { size: HIGHLIGHT.lineStart, fill },
  ];
}

/** Merges stickers that do not overlap, so that those which look alike share their paths. */
export class StickerBatch {
  readonly #scene: Scene;
  readonly #colors: Uint8Array;
  readonly #hasDetail: boolean;
  readonly #groups = new Map<number, { layers: Layer[]; outlines: string[] }>();

  /** `hasDetail` is false where stickers are too small for a highlight's border. */
  constructor(scene: Scene, hasDetail = true) {
    this.#scene = scene;
    this.#colors = scene.shape.colors(scene.position);
    this.#hasDetail = hasDetail;
  }

  /** A number that stickers share only when they look alike. */
  styleKey(sticker: number): number {
    return this.#colors[sticker] + (BLANK + 1) * (this.#scene.marks?.[sticker] ?? Mark.normal);
  }

  /** `outlineAt` gives the sticker's path data at a fraction of its size. */
  add(sticker: number, outlineAt: (size: number) => string): void {
    const key = this.styleKey(sticker);
    let group = this.#groups.get(key);
    if (!group) {
      const { palette, marks, tints } = this.#scene;
      const [color, mark] = [this.#colors[sticker], marks?.[sticker] ?? Mark.normal];
      const fill = tints?.[mark - FIRST_TINT] ?? (color === BLANK ? BLANK_COLOR : palette[color]);
      const layers = layersOf(fill, mark, this.#hasDetail);
      this.#groups.set(key, (group = { layers, outlines: layers.map(() => '') }));
    }
    for (const [at, { size }] of group.layers.entries()) group.outlines[at] += outlineAt(size);
  }

  paths(): Path[] {
    return [...this.#groups.values()].flatMap(({ layers, outlines }) =>
      layers.map(({ fill, opacity }, at) => ({
        d: outlines[at],
        fill,
        ...(opacity && { opacity }),
      })),
    );
  }
}
