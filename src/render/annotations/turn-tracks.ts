/** The lines along which a move carries each face's stickers, in space. */

import { convexHull, edgesOf, leftOf, lerp, mean } from '../../geometry/plane.js';
import type { GridBody, Hinge, PieceBody, SurfacePoint } from '../../geometry/shape.js';
import {
  add,
  AXES,
  cross,
  dot,
  normalize,
  ORIGIN,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '../../geometry/vector.js';
import { clamp, range } from '../../util/numbers.js';
import type { Scene } from '../scene.js';
import { uprightAxes, type Face, type PlacedSticker } from './faces.js';

export interface Track {
  readonly face: Face;
  /** The outline of the part of the face that moves. */
  readonly region: readonly Vec3[];
  /** From tail to head. */
  readonly line: readonly Vec3[];
  readonly isArc: boolean;
}

/** A layer's share of a move. */
export interface LayerTurn {
  readonly angle: number;
  /** How many notches it turns: 2 for a cube's half turn. */
  readonly steps: number;
  readonly tracks: readonly Track[];
}

interface MovingLayer extends Hinge {
  readonly angle: number;
  /** Points whose convex hull is the part of a face that moves. */
  cornersOn(face: Face): Vec3[];
}

const QUARTER_TURN = Math.PI / 2;
/** A face whose normal has at least this cosine with the axis turns in its own plane. */
const ALONG_AXIS = 0.9;
/** How much of the way across its region a straight track runs. */
const CHORD_SHARE = 0.84;
/** `radius` is a share of the room round the axis. The sweeps are for one step, and for more. */
const ARC = { radius: 0.68, sweep: 0.75 * Math.PI, longSweep: 1.3 * Math.PI, segments: 24 };

function slabLayer(body: GridBody, move: unknown): MovingLayer {
  const { axis, first, last, angle } = body.slab(move);
  const [low, high] = [first, last + 1].map((layer) => (2 * layer) / body.size - 1);
  const intoSlab = (point: Vec3): Vec3 =>
    add(point, scale(AXES[axis], clamp(point[axis], low, high) - point[axis]));
  function cornersOn({ normal, stickers }: Face): Vec3[] {
    const isLeftBehind = normal[axis] !== 0 && normal[axis] !== low && normal[axis] !== high;
    return isLeftBehind ? [] : stickers.flatMap(({ corners }) => corners.map(intoSlab));
  }
  return { axis: AXES[axis], angle, cornersOn };
}

function pieceLayers(body: PieceBody, { position }: Scene, move: unknown): MovingLayer[] {
  return body.spins(position, move).map((spin) => {
    const pieces = new Set<PlacedSticker['piece']>(spin.pieces);
    const cornersOn = ({ stickers }: Face): Vec3[] =>
      stickers.flatMap(({ piece, corners }) => (pieces.has(piece) ? corners : []));
    return { ...spin, cornersOn };
  });
}

/** The angle between a layer's resting places, as a drag finds it. */
function notchOf({ shape, position }: Scene, faces: readonly Face[], { axis }: Hinge): number {
  for (const { centre, ...sticker } of faces.flatMap(({ stickers }) => stickers)) {
    const point: SurfacePoint = { ...sticker, point: centre };
    const grip = shape
      .grips(position, point)
      .find((each) => Math.abs(dot(each.axis, axis)) > 0.999);
    if (grip) return grip.notch;
  }
  return QUARTER_TURN;
}

/** A line in the direction of x, through the middle of a convex polygon. */
function chordOf(hull: readonly Vec2[]): Vec2[] {
  const [, level] = mean(hull);
  const [from, to] = edgesOf(hull)
    .filter(([a, b]) => a[1] < level !== b[1] < level)
    .map(([a, b]) => lerp(a, b, (level - a[1]) / (b[1] - a[1])))
    .sort((a, b) => a[0] - b[0]);
  return [lerp(to, from, (1 + CHORD_SHARE) / 2), lerp(from, to, (1 + CHORD_SHARE) / 2)];
}

/** An arc over the top of the origin, within a convex polygon; none if the origin is outside it. */
function arcIn(hull: readonly Vec2[], sweep: number): Vec2[] {
  const radius = ARC.radius * Math.min(...edgesOf(hull).map(([a, b]) => leftOf(a, b, [0, 0])));
  return range(radius > 0 ? ARC.segments + 1 : 0).map((step) => {
    const angle = QUARTER_TURN + sweep * (step / ARC.segments - 0.5);
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

function trackOn(face: Face, layer: MovingLayer, steps: number): Track[] {
  const corners = layer.cornersOn(face);
  if (corners.length === 0) return [];
  const { normal, centre } = face;
  const { pivot = ORIGIN } = layer;
  const axis = scale(layer.axis, Math.sign(layer.angle));
  const alignment = dot(axis, normal);
  const turnsInPlane = Math.abs(alignment) > ALONG_AXIS;
  const origin = turnsInPlane
    ? add(pivot, scale(axis, dot(subtract(centre, pivot), normal) / alignment))
    : centre;
  const x = turnsInPlane ? uprightAxes(normal)[0] : normalize(cross(axis, normal));
  const y = cross(normal, x);
  const offsets = corners.map((corner) => subtract(corner, origin));
  const hull = convexHull(offsets.map((offset) => [dot(offset, x), dot(offset, y)]));
  const sweep = Math.sign(alignment) * (steps > 1 ? ARC.longSweep : ARC.sweep);
  const line = turnsInPlane ? arcIn(hull, sweep) : chordOf(hull);
  const inSpace = ([u, v]: Vec2): Vec3 => add(origin, add(scale(x, u), scale(y, v)));
  if (line.length === 0) return [];
  return [{ face, region: hull.map(inSpace), line: line.map(inSpace), isArc: turnsInPlane }];
}

export function layerTurnsOf(scene: Scene, faces: readonly Face[], move: unknown): LayerTurn[] {
  const body = scene.shape.body();
  const layers = body.kind === 'grid' ? [slabLayer(body, move)] : pieceLayers(body, scene, move);
  return layers
    .filter(({ angle }) => angle !== 0)
    .map((layer) => {
      const steps = Math.round(Math.abs(layer.angle) / notchOf(scene, faces, layer));
      return {
        angle: layer.angle,
        steps,
        tracks: faces.flatMap((face) => trackOn(face, layer, steps)),
      };
    });
}
