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

/** Union–find over regions, each with its moments. They are numbered as they appear, to stay in cache. */
class Regions {
  readonly #width: number;
  /** Each pixel's region, or 0 until it is added. */
  readonly #labels: Int32Array;
  readonly #parents: Int32Array;
  readonly #moments: Float64Array;
  #count = 0;

  constructor({ width, height }: Picture) {
    // A region starts at a pixel with no neighbour yet, which half of them can be at most.
    const capacity = Math.ceil((width * height) / 2) + 1;
    this.#width = width;
    this.#labels = new Int32Array(width * height);
    this.#parents = new Int32Array(capacity);
    this.#moments = new Float64Array(MOMENTS * capacity);
  }

  add(pixel: number): void {
    const width = this.#width;
    const labels = this.#labels;
    let root = this.#join(0, labels[pixel - 1]);
    root = this.#join(root, labels[pixel - width]);
    root = this.#join(root, labels[pixel + 1]);
    root = this.#join(root, labels[pixel + width]) || ++this.#count;
    labels[pixel] = this.#parents[root] = root;
    const x = pixel % width;
    const y = (pixel / width) | 0;
    const moments = this.#moments;
    const at = MOMENTS * root;
    moments[at + AREA]++;
    moments[at + X] += x;
    moments[at + Y] += y;
    moments[at + XX] += x * x;
    moments[at + XY] += x * y;
    moments[at + YY] += y * y;
  }

  regionAt(pixel: number): number {
    return this.#rootOf(this.#labels[pixel]);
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

  #rootOf(region: number): number {
    const parents = this.#parents;
    while (parents[region] !== region) region = parents[region] = parents[parents[region]];
    return region;
  }

  /** Merges a neighbour's region with the one at `root`, if there are both. Gives the new root. */
  #join(root: number, neighbour: number): number {
    if (neighbour === 0 || neighbour === root) return root;
    const other = this.#rootOf(neighbour);
    if (root === 0 || other === root) return other;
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
function pixelsByThreshold(edges: Uint8Array): Int32Array[] {
  // A counting sort by edge, after which each threshold's pixels lie together.
  const starts = new Int32Array(257);
  for (let pixel = 0; pixel < edges.length; pixel++) starts[edges[pixel] + 1]++;
  for (let edge = 1; edge < starts.length; edge++) starts[edge] += starts[edge - 1];
  const sorted = new Int32Array(edges.length);
  const next = starts.slice();
  for (let pixel = 0; pixel < edges.length; pixel++) sorted[next[edges[pixel]]++] = pixel;
  return EDGE_THRESHOLDS.map((threshold, level) =>
    sorted.subarray(starts[level ? EDGE_THRESHOLDS[level - 1] : 0], starts[threshold]),
  );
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
    for (let at = 0; at < pixels.length; at++) regions.add(pixels[at]);
    for (let at = 0; at < pixels.length; at++) {
      const root = regions.regionAt(pixels[at]);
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
