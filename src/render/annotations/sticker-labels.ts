/** Text on stickers. It travels with them, and comes upright again by the end of each turn. */

import type { Drawing } from '../../geometry/drawing.js';
import { edgesOf, leftOf, mean, type Matrix } from '../../geometry/plane.js';
import { place, poseAbout, rotate, rotationAbout, type Pose } from '../../geometry/pose.js';
import { Mark, type Hinge, type Swatch } from '../../geometry/shape.js';
import {
  add,
  AXES,
  cross,
  dot,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '../../geometry/vector.js';
import { FIRST_TINT } from '../mark-style.js';
import { turnsOf } from '../poses.js';
import type { Labels, Scene } from '../scene.js';
import type { Graphics } from '../svg/picture.js';
import { stickerFinder, uprightAxes, type PlacedSticker } from './faces.js';
import { circleAt, fittedText, HALO, INK } from './ink.js';
import { outlineIn, SpaceMapping } from './mapping.js';
import { occlusionIn } from './occlusion.js';

interface Motion extends Hinge {
  readonly angle: number;
  readonly progress: number;
}

/** The share of a sticker's inscribed circle that its label fills. */
const FILL = 0.92;
/** The cosine of the angle beyond which a label would be a sliver. */
const LEAST_FACING = 0.12;

/** A colour's first letter, and also its last where an earlier colour has the same first. */
function initialsOf(palette: readonly Swatch[]): string[] {
  return palette.map(({ name }, at) => {
    const isTaken = palette.slice(0, at).some((earlier) => earlier.name.startsWith(name[0]));
    return name[0].toUpperCase() + (isTaken ? name.slice(-1) : '');
  });
}

function textsOf(scene: Scene, labels: Labels): [sticker: number, text: string][] {
  const { shape, position, marks, identities, swatches } = scene;
  const initials = labels.colors ? initialsOf(shape.palette) : [];
  const texts: [number, string][] = [];
  shape.colors(position).forEach((color, sticker) => {
    const mark = marks?.[sticker] ?? Mark.normal;
    const showsColor = mark !== Mark.grey && mark < FIRST_TINT;
    const initial = showsColor ? initials.at(swatches?.[color] ?? color) : undefined;
    const text = labels.texts.get(identities?.[sticker] ?? sticker) ?? initial;
    if (text) texts.push([sticker, text]);
  });
  return texts;
}

function inradius(corners: readonly Vec2[], centre: Vec2): number {
  return Math.min(...edgesOf(corners).map(([a, b]) => Math.abs(leftOf(a, b, centre))));
}

/** Gives the turn that a sticker is part-way through, if any. */
function motionFinder(scene: Scene): (sticker: PlacedSticker) => Motion | undefined {
  const body = scene.shape.body();
  const motions = turnsOf(scene).flatMap(({ move, progress }) => {
    if (body.kind === 'pieces') {
      return body.spins(scene.position, move).map((spin) => {
        const pieces = new Set<number | undefined>(spin.pieces);
        return { ...spin, progress, moves: ({ piece }: PlacedSticker) => pieces.has(piece) };
      });
    }
    const { axis, first, last, angle } = body.slab(move);
    const moves = ({ centre }: PlacedSticker): boolean => {
      const layer = Math.min(Math.floor(((centre[axis] + 1) * body.size) / 2), body.size - 1);
      return layer >= first && layer <= last;
    };
    return { axis: AXES[axis], angle, progress, moves };
  });
  return (sticker) => motions.findLast(({ moves }) => moves(sticker));
}

/** How far a label must spin on its sticker to be upright when the turn ends. */
function twistOf(normal: Vec3, { axis, angle }: Motion): number {
  const rotation = rotationAbout(axis, angle);
  const carried = rotate(uprightAxes(normal)[0], rotation);
  const [right, up] = uprightAxes(rotate(normal, rotation));
  return -Math.atan2(dot(carried, up), dot(carried, right));
}

/** A label's centre, and the ways that run right and up on it. */
function frameOf({ centre, normal }: PlacedSticker, motion: Motion | undefined): [Vec3, Vec3[]] {
  const axes = uprightAxes(normal);
  if (!motion) return [centre, axes];
  const { axis, angle, pivot, progress } = motion;
  const twist = rotationAbout(normal, twistOf(normal, motion) * progress);
  const pose: Pose = poseAbout(axis, angle * progress, pivot);
  return [place(centre, pose), axes.map((way) => rotate(rotate(way, twist), pose.rotation))];
}

function placerInSpace(scene: Scene): (sticker: number) => Matrix | undefined {
  const space = new SpaceMapping(scene);
  const [find, motionOf] = [stickerFinder(scene), motionFinder(scene)];
  const isHidden = occlusionIn(scene, space.eye);
  return (index) => {
    const sticker = find(index);
    const [centre, axes] = frameOf(sticker, motionOf(sticker));
    if (space.facing(centre, cross(axes[0], axes[1])) < LEAST_FACING) return undefined;
    const [right, up] = uprightAxes(sticker.normal);
    const offsets = sticker.corners.map((corner) => subtract(corner, sticker.centre));
    const radius =
      FILL *
      inradius(
        offsets.map((each) => [dot(each, right), dot(each, up)]),
        [0, 0],
      );
    // A label cannot be drawn in part, so it goes when anything covers the middle of its sticker.
    const probes = axes.flatMap((way) =>
      [-0.5, 0.5].map((part) => add(centre, scale(way, part * radius))),
    );
    if (probes.some((point) => isHidden(point, sticker.piece))) return undefined;
    return space.circleOn(centre, axes, radius);
  };
}

function placeIn(drawing: Drawing, sticker: number): Matrix | undefined {
  const outline = outlineIn(drawing, sticker);
  return outline && circleAt(mean(outline), FILL * inradius(outline, mean(outline)));
}

export function stickerLabels(
  scene: Scene,
  drawing: Drawing | undefined,
  labels: Labels,
): Graphics {
  if (!labels.colors && labels.texts.size === 0) return [];
  const placeOf = drawing ? (sticker: number) => placeIn(drawing, sticker) : placerInSpace(scene);
  return textsOf(scene, labels).flatMap(([sticker, text]) => {
    const matrix = placeOf(sticker);
    return matrix ? { ...fittedText(text, matrix, INK), halo: HALO } : [];
  });
}
