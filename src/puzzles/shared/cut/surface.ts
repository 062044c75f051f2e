import { centroid, cross, dot, subtract, type Vec3 } from '../../../geometry/vector.js';
import { groupBy } from '../../../util/lists.js';
import { mod } from '../../../util/numbers.js';
import { WHOLE, type Design, type NetFace } from './design.js';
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
import { netFacesOf } from './unfold.js';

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

/** A key that two points share just when no cut separates them. */
export function cellOf(cuts: readonly Plane[], point: Vec3): string {
  return cuts.map((cut) => signedDistance(cut, point) > 0).join();
}

/** Orders a face's stickers clockwise from its top corner in the net, outer first, centre last. */
function inTextOrder(stickers: Sticker[], outline: Polygon, { right, down }: NetFace): Sticker[] {
  // Tie-break: of two level corners, the left one counts as the top.
  const lowness = (corner: Vec3): number => dot(corner, down) + dot(corner, right) / 100;
  const top = outline.reduce((best, corner) => (lowness(corner) < lowness(best) ? corner : best));
  const middle = centroid(outline);
  const bearing = (point: Vec3): number =>
    Math.atan2(dot(subtract(point, middle), down), dot(subtract(point, middle), right));
  const rank = ({ centre }: Sticker): number => {
    const reach = distance(centre, middle);
    if (reach < TOLERANCE) return Infinity;
    return mod(bearing(centre) - bearing(top) + TOLERANCE, 2 * Math.PI) - reach / 100;
  };
  return stickers.sort((a, b) => rank(a) - rank(b));
}

/** Every sticker, in the order of the state text. */
export function stickersOf(design: Design): Sticker[] {
  const [planes, cuts] = [facePlanes(design), cutPlanes(design)];
  const netFaces = design.textLayout ?? netFacesOf(design);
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

/** The slots of each kind of piece: kinds with more stickers first, and then outer ones first. */
export function slotsByKind(design: Design, stickers: readonly Sticker[]): Slot[][] {
  const cuts = cutPlanes(design);
  const normalAt = (sticker: number): Vec3 => design.faces[stickers[sticker].face].normal;
  const clockwise = (group: number[]): Slot => {
    const [first, ...rest] = group.sort(
      (a, b) => Math.abs(normalAt(b)[1]) - Math.abs(normalAt(a)[1]),
    );
    const ahead = cross(normalAt(first), centroid(group.map(normalAt)));
    const lead = (sticker: number): number => dot(normalAt(sticker), ahead);
    // With at most four stickers, the further ahead one faces, the sooner it follows the first.
    return [first, ...rest.sort((a, b) => lead(b) - lead(a))];
  };
  const reach = ([sticker]: Slot): number => Math.hypot(...stickers[sticker].centre);
  const slots = groupBy(stickers.keys(), (at) => cellOf(cuts, stickers[at].centre)).map(clockwise);
  const kinds = groupBy(slots, (slot) => `${slot.length} ${reach(slot).toFixed(3)}`);
  return kinds.sort(([a], [b]) => b.length - a.length || reach(b) - reach(a));
}
