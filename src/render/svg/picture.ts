import type { Matrix } from '../../geometry/plane.js';
import type { Vec2 } from '../../geometry/vector.js';
import { sum } from '../../util/numbers.js';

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

/** One line of text, one unit high and centred on the origin until `matrix` places it. */
export interface Text {
  readonly text: string;
  readonly matrix: Matrix;
  readonly fill: string;
  /** The colour of an outline behind it. */
  readonly halo?: string;
}

/** Arrows and labels to draw over a picture's paths, bottom first. */
export type Graphics = readonly (Path | Text)[];

/** A vector picture as data, from which both markup and DOM nodes are made. */
export interface Picture {
  readonly box: readonly [left: number, top: number, width: number, height: number];
  /** Bottom first. */
  readonly paths: readonly Path[];
  readonly overlay?: Graphics;
}

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function point([x, y]: Vec2): string {
  return `${rounded(x)} ${rounded(y)}`;
}

export function polyline(points: readonly Vec2[]): string {
  return `M${points.map(point).join('L')}`;
}

export function outline(corners: readonly Vec2[]): string {
  return `${polyline(corners)}Z`;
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
export function outset(d: string, color: string, radius: number): Path {
  return { d, fill: color, stroke: color, 'stroke-width': rounded(2 * radius) };
}

/** A polygon scaled about its centroid. */
export function scaled(corners: readonly Vec2[], factor: number): readonly Vec2[] {
  if (factor === 1) return corners;
  const [middleX, middleY] = [0, 1].map(
    (axis) => sum(corners.map((corner) => corner[axis])) / corners.length,
  );
  return corners.map(([x, y]) => [
    middleX + (x - middleX) * factor,
    middleY + (y - middleY) * factor,
  ]);
}
