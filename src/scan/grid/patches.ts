/**
 * Finds patches that could be stickers: smooth, compact regions with an edge all round. No one
 * threshold suits both a black border and a stickerless seam, so regions are grown through several.
 */

import type { Picture } from './picture.js';

export interface Patch {
  readonly x: number;
  readonly y: number;
  /** The side of a square of the same area. */
  readonly side: number;
  /** The covariance of its pixels' places. */
  readonly spread: readonly [xx: number, xy: number, yy: number];
}

const EDGE_THRESHOLDS = [2, 3, 4, 6, 8, 11, 15, 20, 28, 40];
const MIN_AREA = 24;
/** Of the parallelogram with the same second moments. A hole or a dent lowers it. */
const MIN_FILL = 0.85;
/** Two stickers that have run together are twice as long as wide. */
const MAX_ASPECT = 1.75;

/** Whether a shape of this covariance is at most `aspect` times as long as it is wide. */
export function isWithinAspect(xx: number, xy: number, yy: number, aspect: number): boolean {
  return xx + yy <= (aspect + 1 / aspect) * Math.sqrt(xx * yy - xy * xy);
}

const [AREA, X, Y, XX, XY, YY, MOMENTS] = [0, 1, 2, 3, 4, 5, 6];

/** Union–find over pixels, which keeps each region's moments at its root. */
class Regions {
  readonly #width: number;
  /** 0 for a pixel that is not added yet: pixel 0 is on the rim, and never is. */
  readonly #parents: Int32Array;
  readonly #moments: Float64Array;

  constructor({ width, height }: Picture) {
    this.#width = width;
    this.#parents = new Int32Array(width * height);
    this.#moments = new Float64Array(MOMENTS * width * height);
  }

  add(pixel: number): void {
    const width = this.#width;
    let root = this.#join(0, pixel - 1);
    root = this.#join(root, pixel - width);
    root = this.#join(root, pixel + 1);
    root = this.#join(root, pixel + width) || pixel;
    this.#parents[pixel] = root;
    const x = pixel % width;
    const y = (pixel - x) / width;
    const moments = this.#moments;
    const at = MOMENTS * root;
    moments[at + AREA]++;
    moments[at + X] += x;
    moments[at + Y] += y;
    moments[at + XX] += x * x;
    moments[at + XY] += x * y;
    moments[at + YY] += y * y;
  }

  rootOf(pixel: number): number {
    const parents = this.#parents;
    while (parents[pixel] !== pixel) pixel = parents[pixel] = parents[parents[pixel]];
    return pixel;
  }

  /** The region as a patch, if it has a sticker's shape. */
  patchAt(root: number): Patch | undefined {
    const at = MOMENTS * root;
    const area = this.#moments[at + AREA];
    if (area < MIN_AREA) return undefined;
    const mean = (moment: number): number => this.#moments[at + moment] / area;
    const [x, y] = [mean(X), mean(Y)];
    const [xx, xy, yy] = [mean(XX) - x * x, mean(XY) - x * y, mean(YY) - y * y];
    const isFilled = area >= MIN_FILL * 12 * Math.sqrt(xx * yy - xy * xy);
    if (!isFilled || !isWithinAspect(xx, xy, yy, MAX_ASPECT)) return undefined;
    // An edge value belongs to the lower right corner of its pixel.
    return { x: x + 1, y: y + 1, side: Math.sqrt(area), spread: [xx, xy, yy] };
  }

  /** Merges a neighbour's region with the one at `root`, if there are both. Gives the new root. */
  #join(root: number, neighbour: number): number {
    const other = this.rootOf(this.#parents[neighbour]);
    if (root === 0 || other === 0 || other === root) return root || other;
    const moments = this.#moments;
    const kept = moments[MOMENTS * root] < moments[MOMENTS * other] ? other : root;
    const merged = root + other - kept;
    this.#parents[merged] = kept;
    for (let at = 0; at < MOMENTS; at++) {
      moments[MOMENTS * kept + at] += moments[MOMENTS * merged + at];
    }
    return kept;
  }
}

/** For each threshold, the pixels that are under it and under no lower one. */
function pixelsByThreshold(edges: Uint8Array): number[][] {
  const groups = EDGE_THRESHOLDS.map((): number[] => []);
  const groupOf = Int8Array.from({ length: 256 }, (_, edge) =>
    EDGE_THRESHOLDS.findIndex((threshold) => edge < threshold),
  );
  for (let pixel = 0; pixel < edges.length; pixel++) {
    const group = groupOf[edges[pixel]];
    if (group >= 0) groups[group].push(pixel);
  }
  return groups;
}

function isGrownFrom(patch: Patch, earlier: Patch): boolean {
  const reach = 0.25 * patch.side;
  return (
    Math.abs(patch.x - earlier.x) < reach &&
    Math.abs(patch.y - earlier.y) < reach &&
    patch.side < 1.6 * earlier.side
  );
}

export function findPatches(picture: Picture): Patch[] {
  const regions = new Regions(picture);
  const lastChecked = new Int8Array(picture.edges.length).fill(-1);
  const patches: Patch[] = [];
  pixelsByThreshold(picture.edges).forEach((pixels, level) => {
    for (const pixel of pixels) regions.add(pixel);
    for (const pixel of pixels) {
      const root = regions.rootOf(pixel);
      if (lastChecked[root] === level) continue;
      lastChecked[root] = level;
      const patch = regions.patchAt(root);
      if (!patch) continue;
      const earlier = patches.findIndex((other) => isGrownFrom(patch, other));
      patches[earlier < 0 ? patches.length : earlier] = patch;
    }
  });
  return patches;
}
