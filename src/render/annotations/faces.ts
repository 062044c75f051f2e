/** A puzzle's stickers and flat faces in space, found from its body alone. */

import { modelOf, type Position } from '../../core/puzzle.js';
import { AT_REST, place } from '../../geometry/pose.js';
import type { GridBody, PieceBody, Shape } from '../../geometry/shape.js';
import {
  add,
  centroid,
  cross,
  dot,
  normalize,
  normalOf,
  scale,
  subtract,
  type Vec3,
} from '../../geometry/vector.js';
import type { Scene } from '../scene.js';

export interface PlacedSticker {
  readonly sticker: number;
  /** Set on a `PieceBody`. */
  readonly piece?: number;
  /** Anticlockwise, seen from outside. */
  readonly corners: readonly Vec3[];
  readonly centre: Vec3;
  readonly normal: Vec3;
}

/** The stickers in one plane. A grid's face lists only those at its corners. */
export interface Face {
  readonly normal: Vec3;
  readonly centre: Vec3;
  readonly stickers: readonly PlacedSticker[];
}

const TOLERANCE = 1e-6;
const SQUARE = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];

function gridSticker({ size, faces }: GridBody, sticker: number): PlacedSticker {
  const { normal, right, down } = faces[Math.floor(sticker / size ** 2)];
  const [column, row] = [sticker % size, Math.floor(sticker / size) % size];
  const corners = SQUARE.map(([x, y]) => {
    const across = scale(right, (2 * (column + x)) / size - 1);
    return add(normal, add(across, scale(down, (2 * (row + y)) / size - 1)));
  });
  return { sticker, corners, centre: centroid(corners), normal };
}

/** Every sticker at rest, by its number. */
function pieceStickers(body: PieceBody, position: Position): PlacedSticker[] {
  const poses = body.poses?.(position);
  const placed: PlacedSticker[] = [];
  for (const [piece, solids] of body.pieces.entries()) {
    for (const { sticker, corners: modelled } of solids.flatMap((solid) => solid.facets)) {
      if (sticker === undefined) continue;
      const corners = modelled.map((corner) => place(corner, poses?.[piece] ?? AT_REST));
      placed[sticker] = {
        sticker,
        piece,
        corners,
        centre: centroid(corners),
        normal: normalOf(corners),
      };
    }
  }
  return placed;
}

/** Gives a sticker at rest by its number, and never lists a grid's millions. */
export function stickerFinder({ shape, position }: Scene): (sticker: number) => PlacedSticker {
  const body = shape.body();
  if (body.kind === 'grid') return (sticker) => gridSticker(body, sticker);
  const stickers = pieceStickers(body, position);
  return (sticker) => stickers[sticker];
}

function gridFaces(body: GridBody): Face[] {
  const { size } = body;
  return body.faces.map(({ normal }, face) => ({
    normal,
    centre: normal,
    stickers: SQUARE.map(([x, y]) =>
      gridSticker(body, face * size ** 2 + (y * size + x) * (size - 1)),
    ),
  }));
}

function areCoplanar(a: PlacedSticker, b: PlacedSticker): boolean {
  const gap = dot(subtract(a.centre, b.centre), a.normal);
  return dot(a.normal, b.normal) > 1 - TOLERANCE && Math.abs(gap) < TOLERANCE;
}

export function facesOf(shape: Shape, position: Position): Face[] {
  const body = shape.body();
  if (body.kind === 'grid') return gridFaces(body);
  const planes: PlacedSticker[][] = [];
  for (const sticker of pieceStickers(body, position)) {
    const plane = planes.find(([first]) => areCoplanar(first, sticker));
    if (plane) plane.push(sticker);
    else planes.push([sticker]);
  }
  return planes.map((stickers) => {
    const [{ normal, centre }] = stickers;
    return { normal, centre: scale(normal, dot(centre, normal)), stickers };
  });
}

const solvedPositions = new WeakMap<Shape, Position>();

/** The scene with its puzzle solved, for what stays put. A big cube is too large to make each frame. */
export function solvedScene(scene: Scene): Scene {
  const position = solvedPositions.get(scene.shape) ?? modelOf(scene.position).solved();
  solvedPositions.set(scene.shape, position);
  return { ...scene, position };
}

/** Which ways run right and up on a face. The top and the bottom are read from the front. */
export function uprightAxes(normal: Vec3): [right: Vec3, up: Vec3] {
  const isLevel = Math.abs(normal[1]) > 1 - TOLERANCE;
  const right: Vec3 = isLevel ? [1, 0, 0] : normalize(cross([0, 1, 0], normal));
  return [right, cross(normal, right)];
}
