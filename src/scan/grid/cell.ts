/** What one cell of a lattice holds. */

import { clamp, range, sum } from '../../util/numbers.js';
import type { Point, Rgb } from '../types.js';
import { project, type Homography } from './homography.js';
import { pixelAt, type Picture } from './picture.js';

/** Finds the pixel at an offset from a cell's centre, in cells. One cell has little perspective. */
export type Cell = (across: number, down: number) => number;

/** The cell at a column and row, or `undefined` if its centre is outside the picture. */
export function cellAt(
  picture: Picture,
  map: Homography,
  [column, row]: Point,
  centre = project(map, column, row),
): Cell | undefined {
  const [x, y] = centre;
  if (!(x >= 0 && x < picture.width && y >= 0 && y < picture.height)) return undefined;
  const [left, right] = [project(map, column - 0.5, row), project(map, column + 0.5, row)];
  const [top, bottom] = [project(map, column, row - 0.5), project(map, column, row + 0.5)];
  const [acrossX, acrossY] = [right[0] - left[0], right[1] - left[1]];
  const [downX, downY] = [bottom[0] - top[0], bottom[1] - top[1]];
  return (across, down) =>
    pixelAt(picture, x + across * acrossX + down * downX, y + across * acrossY + down * downY);
}

function squareOfPoints(count: number, reach: number): Point[] {
  const steps = range(count).map((step) => reach * ((2 * step) / (count - 1) - 1));
  return steps.flatMap((down) => steps.map((across): Point => [across, down]));
}

const INTERIOR = squareOfPoints(5, 0.22);
const SIDES: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** A side's edge is looked for this far from the centre, at these places along the side. */
const [NEAREST_EDGE, FARTHEST_EDGE] = [0.26, 0.64];
const ALONG_SIDE = [-0.24, -0.08, 0.08, 0.24];

/** The strongest straight edge along one side. A geometric mean: an edge that only crosses is weak. */
function edgeToward({ edges }: Picture, cell: Cell, [x, y]: Point, step: number): number {
  let strongest = 0;
  for (let out = NEAREST_EDGE; out < FARTHEST_EDGE; out += step) {
    let product = 1;
    for (const along of ALONG_SIDE) {
      product *= edges[cell(out * x + along * y, out * y + along * x)];
    }
    strongest = Math.max(strongest, product);
  }
  return strongest ** (1 / ALONG_SIDE.length);
}

const ramp = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

/** How far the colours inside stray from their mean, relative to its brightness. */
function unevennessOf({ rgb }: Picture, cell: Cell): number {
  const pixels = INTERIOR.map(([x, y]) => 3 * cell(x, y));
  let [variance, brightness] = [0, 0];
  for (let channel = 0; channel < 3; channel++) {
    let [total, squares] = [0, 0];
    for (const at of pixels) {
      total += rgb[at + channel];
      squares += rgb[at + channel] ** 2;
    }
    const mean = total / pixels.length;
    variance += squares / pixels.length - mean ** 2;
    brightness = Math.max(brightness, mean);
  }
  return Math.sqrt(Math.max(variance, 0)) / (brightness + 1);
}

/** From 0 to 1: how smooth the cell is inside, and how well straight edges enclose it. */
export function stickerScore(picture: Picture, cell: Cell, pitch: number): number {
  let total = 0;
  for (const [x, y] of INTERIOR) total += picture.edges[cell(x, y)];
  const roughness = total / INTERIOR.length + 1;
  const sides = SIDES.map((side) =>
    ramp(edgeToward(picture, cell, side, 1 / pitch) / roughness, 1.3, 3),
  );
  return ramp(sum(sides), 1.5, 4) * ramp(unevennessOf(picture, cell), 0.5, 0.15);
}

const SAMPLED = squareOfPoints(7, 0.29);
/** Colours are alike within this share of their brightness, and a little more for noise. */
const [ALIKE_SHARE, ALIKE_NOISE] = [0.15, 10];

/** The mean of the cell's commonest colour, which leaves out a logo, a highlight or a fingertip. */
export function colorOf({ rgb }: Picture, cell: Cell): Rgb {
  const pixels = SAMPLED.map(([x, y]) => 3 * cell(x, y));
  let commonest: number[] = [];
  for (const at of pixels) {
    const limit = ALIKE_SHARE * Math.max(rgb[at], rgb[at + 1], rgb[at + 2]) + ALIKE_NOISE;
    const alike = pixels.filter(
      (other) =>
        (rgb[at] - rgb[other]) ** 2 +
          (rgb[at + 1] - rgb[other + 1]) ** 2 +
          (rgb[at + 2] - rgb[other + 2]) ** 2 <
        limit * limit,
    );
    if (alike.length > commonest.length) commonest = alike;
    if (commonest.length === pixels.length) break;
  }
  const mean = (channel: number): number =>
    Math.round(sum(commonest.map((at) => rgb[at + channel])) / commonest.length);
  return [mean(0), mean(1), mean(2)];
}
