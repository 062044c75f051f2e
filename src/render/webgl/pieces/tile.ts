import {
  add,
  cross,
  dot,
  normalize,
  ORIGIN,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vector.js';
import { domeAt, layoutOf, partOf, type Builder, type Face } from './face.js';

/** A sticker's corners have this radius, in bevels, or in half widths if that is less. */
const CORNER_IN_BEVELS = 1.3;
const CORNER_IN_HALF_WIDTHS = 0.4;
/** How far a tile reaches over the start of the bevel, where that is still nearly flat. */
const OVERHANG_IN_BEVELS = 0.32;
/** A tile reaches beyond its sticker, so that the shader can smooth the edge. */
const TILE_REACH = 1.1;
/** How far a tile floats, in half widths: enough for a 16-bit depth buffer. */
const TILE_HEIGHT = 0.006;

/** Where two lines meet that lie `a` and `b` along the unit normals `first` and `second`. */
function meet(first: Vec3, a: number, second: Vec3, b: number): Vec3 {
  const cosine = dot(first, second);
  const squaredSine = 1 - cosine * cosine;
  if (squaredSine < 1e-9) return scale(first, a);
  return scale(add(scale(first, a - b * cosine), scale(second, b - a * cosine)), 1 / squaredSine);
}

/** A polyline that circumscribes the unit arc from `first` to `second`. */
function aroundArc(first: Vec3, second: Vec3): Vec3[] {
  const halfway = normalize(add(first, second));
  return [first, meet(first, 1, halfway, 1), meet(halfway, 1, second, 1), second];
}

/**
 * Texture coordinates for wear, in a frame that points from the middle of the face to the sticker.
 * That frame turns with the sticker, so the pattern does not jump when a turn ends.
 */
function wearCoordsOf({ facet, normal }: Face, middle: Vec3): (dome: Vec3) => Vec3 {
  const sideways = cross(normal, middle);
  const isCentral = Math.hypot(...sideways) < 1e-6;
  const across = normalize(isCentral ? subtract(facet.corners[0], middle) : sideways);
  const along = cross(normal, across);
  return (dome) => [dot(dome, across), dot(dome, along), isCentral ? facet.corners.length : 1];
}

/** A sticker: an inner polygon, and a border in which the shader finds the rounded outline. */
export function addTile(builder: Builder, face: Face): void {
  const { facet, normal, solid, corners } = face;
  const layout = layoutOf(face);
  const { outwards, halfWidth } = layout;
  const margins = corners.map(({ center }, at) => {
    const flatInset = dot(subtract(facet.corners[at], center), outwards[at]);
    const margin = Math.max(flatInset, solid.bevel) - OVERHANG_IN_BEVELS * solid.bevel;
    return Math.min(margin, halfWidth / 2);
  });
  const room = halfWidth - Math.max(...margins);
  const border =
    TILE_REACH * Math.min(CORNER_IN_BEVELS * solid.bevel, CORNER_IN_HALF_WIDTHS * room);
  const wearCoords = wearCoordsOf(face, layout.middle);
  const part = partOf(face, 1);
  const rimWidth = border / TILE_REACH;
  const rimShare = rimWidth / (room - border + rimWidth);
  const vertex = (center: Vec3, direction: Vec3, innerExtent = 1 - rimShare): number => {
    const point = add(center, scale(direction, border));
    const position = add(point, scale(normal, TILE_HEIGHT * halfWidth));
    const [dome, rim] = [domeAt(point, layout), scale(direction, TILE_REACH)];
    const extent = [innerExtent, rimShare];
    return builder.vertex({
      position,
      normal,
      dome,
      rim,
      extent,
      wearCoords: wearCoords(dome),
      part,
    });
  };

  const [inner, outer]: number[][] = [[], []];
  facet.corners.forEach((corner, at) => {
    const before = (at || corners.length) - 1;
    const [first, second] = [outwards[before], outwards[at]];
    const center = subtract(
      corner,
      meet(first, margins[before] + border, second, margins[at] + border),
    );
    const hub = vertex(center, ORIGIN);
    for (const direction of aroundArc(first, second)) {
      inner.push(hub);
      outer.push(vertex(center, direction));
    }
  });
  builder.polygon([vertex(layout.middle, ORIGIN, 0), ...new Set(inner), inner[0]]);
  builder.band(inner, outer);
}
