import { centroid, cross, dot, type Vec3 } from '../../../geometry/vector.js';
import { mod } from '../../../util/numbers.js';
import { WHOLE, type Design } from './design.js';
import {
  distance,
  facetOn,
  flip,
  signedDistance,
  splitByPlanes,
  TOLERANCE,
  type Plane,
  type Polygon,
} from './planes.js';
import { unfold, type NetFace } from './unfold.js';

export interface Sticker {
  readonly face: number;
  readonly corners: Polygon;
  readonly centre: Vec3;
}

/** The stickers of one piece's place, clockwise from the one that faces most nearly up or down. */
export type Slot = readonly number[];

export function facePlanes({ faces }: Design): Plane[] {
  return faces.map(({ normal }) => ({ normal, offset: 1 }));
}

function coincide(a: Plane, b: Plane): boolean {
  return distance(a.normal, b.normal) + Math.abs(a.offset - b.offset) < TOLERANCE;
}

/** The planes between layers, once each. */
export function cutPlanes({ layers }: Design): Plane[] {
  const cuts: Plane[] = [];
  for (const { axis, depth } of layers.filter((layer) => layer.depth !== WHOLE)) {
    const plane = { normal: axis, offset: depth };
    if (!cuts.some((cut) => coincide(cut, plane) || coincide(flip(cut), plane))) cuts.push(plane);
  }
  return cuts;
}

/** Orders a face's stickers clockwise from its top corner in the net, outer first, centre last. */
function inTextOrder(stickers: Sticker[], outline: Polygon, { right, down }: NetFace): Sticker[] {
  // Tie-break: of two level corners, the left one counts as the top.
  const lowness = (corner: Vec3): number => dot(corner, down) + dot(corner, right) / 100;
  const top = outline.reduce((best, corner) => (lowness(corner) < lowness(best) ? corner : best));
  const bearing = (point: Vec3): number => Math.atan2(dot(point, down), dot(point, right));
  const rank = ({ centre }: Sticker): number => {
    const reach = Math.hypot(dot(centre, down), dot(centre, right));
    if (reach < TOLERANCE) return Infinity;
    return mod(bearing(centre) - bearing(top) + TOLERANCE, 2 * Math.PI) - reach / 100;
  };
  return stickers.sort((a, b) => rank(a) - rank(b));
}

/** Every sticker, in the order of the state text. */
export function stickersOf(design: Design): Sticker[] {
  const [planes, cuts, netFaces] = [facePlanes(design), cutPlanes(design), unfold(design.faces)];
  return planes.flatMap((plane, face) => {
    const outline = facetOn(plane, planes);
    const stickers = splitByPlanes(outline, cuts).map((corners) => ({
      face,
      corners,
      centre: centroid(corners),
    }));
    return inTextOrder(stickers, outline, netFaces[face]);
  });
}

function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

/** The slots of each kind of piece: kinds with more stickers first, and then outer ones first. */
export function slotsByKind(design: Design, stickers: readonly Sticker[]): Slot[][] {
  const cuts = cutPlanes(design);
  const normalAt = (sticker: number): Vec3 => design.faces[stickers[sticker].face].normal;
  const clockwise = (group: number[]): Slot => {
    const slot = group.sort((a, b) => Math.abs(normalAt(b)[1]) - Math.abs(normalAt(a)[1]));
    if (slot.length < 3) return slot;
    const [a, b, c] = slot;
    return dot(cross(normalAt(a), normalAt(b)), normalAt(c)) < 0 ? slot : [a, c, b];
  };
  const sidesOf = (sticker: number): string =>
    cuts.map((cut) => signedDistance(cut, stickers[sticker].centre) > 0).join();
  const reach = ([sticker]: Slot): number => Math.hypot(...stickers[sticker].centre);
  const slots = groupBy(stickers.keys(), sidesOf).map(clockwise);
  const kinds = groupBy(slots, (slot) => `${slot.length} ${reach(slot).toFixed(3)}`);
  return kinds.sort(([a], [b]) => b.length - a.length || reach(b) - reach(a));
}
