import { place } from '../../geometry/pose.js';
import type { Facet, PieceBody, Solid } from '../../geometry/shape.js';
import { add, centroid, dot, normalOf, scale, subtract, type Vec3 } from '../../geometry/vector.js';
import { posesOf } from '../poses.js';
import type { Scene } from '../scene.js';
import type { Perspective } from './perspective.js';
import { outset, outline, roundedOutline, type Path } from './picture.js';
import { StickerBatch } from './sticker-batch.js';

interface PlacedFacet extends Facet {
  readonly normal: Vec3;
  readonly isFrontFacing: boolean;
}

interface PlacedSolid extends Solid {
  readonly facets: readonly PlacedFacet[];
  readonly corners: readonly Vec3[];
}

/** A sticker's size as a fraction of its facet's. */
const STICKER_SCALE = 0.88;
/** How far the plastic is drawn beyond its facets, in bevels, so that no gaps show. */
const BODY_OUTSET = 0.175;
const TOUCHING = 1e-3;

function withFacing({ sticker, corners }: Facet, view: Perspective): PlacedFacet {
  const normal = normalOf(corners);
  return { sticker, corners, normal, isFrontFacing: view.facesEye(corners[0], normal) };
}

function placeSolids(body: PieceBody, scene: Scene, view: Perspective): PlacedSolid[] {
  return posesOf(body, scene).flatMap((pose, piece) =>
    body.pieces[piece].map((solid) => {
      const facets = solid.facets.map(({ sticker, corners }) =>
        withFacing({ sticker, corners: corners.map((corner) => place(corner, pose)) }, view),
      );
      return { ...solid, facets, corners: facets.flatMap((facet) => facet.corners) };
    }),
  );
}

function liesOutside(points: readonly Vec3[], { corners, normal }: PlacedFacet): boolean {
  const level = dot(corners[0], normal) - TOUCHING;
  return points.every((point) => dot(point, normal) > level);
}

/** Whether a separating plane has `near` on the eye's side, so that `far` hides none of it. */
function isInFrontOf(near: PlacedSolid, far: PlacedSolid): boolean {
  return (
    far.facets.some((facet) => facet.isFrontFacing && liesOutside(near.corners, facet)) ||
    near.facets.some((facet) => !facet.isFrontFacing && liesOutside(far.corners, facet))
  );
}

/** Whether `near` is drawn over `far`. Of two that intersect, the one that protrudes more is. */
function covers(near: PlacedSolid, far: PlacedSolid): boolean {
  if (isInFrontOf(far, near)) return false;
  return isInFrontOf(near, far) || protrusion(near, far) > protrusion(far, near);
}

/** The greatest share of `near`'s corners that lie beyond one visible facet of `far`. */
function protrusion(near: PlacedSolid, far: PlacedSolid): number {
  const beyond = (facet: PlacedFacet): number =>
    facet.isFrontFacing ? near.corners.filter((corner) => liesOutside([corner], facet)).length : 0;
  return Math.max(...far.facets.map(beyond)) / near.corners.length;
}

/** Painter's algorithm. Distance misorders solids of different sizes, so it sorts by `covers`. */
function backToFront(solids: PlacedSolid[], eye: Vec3): PlacedSolid[] {
  const distances = new Map(
    solids.map((solid) => [solid, Math.hypot(...subtract(centroid(solid.corners), eye))]),
  );
  const unsorted = new Set(
    solids.sort((a, b) => (distances.get(b) ?? 0) - (distances.get(a) ?? 0)),
  );
  const ordered: PlacedSolid[] = [];
  function visit(solid: PlacedSolid): void {
    unsorted.delete(solid);
    for (const other of unsorted) if (covers(solid, other)) visit(other);
    ordered.push(solid);
  }
  for (const solid of unsorted) visit(solid);
  return ordered;
}

function layerPaths(
  facets: readonly PlacedFacet[],
  solid: Solid,
  scene: Scene,
  view: Perspective,
): Path[] {
  const batch = new StickerBatch(scene);
  let plastic = '';
  for (const { corners, sticker, isFrontFacing } of facets) {
    if (!isFrontFacing) continue;
    plastic += outline(corners.map((corner) => view.locate(corner)));
    if (sticker === undefined) continue;
    batch.add(sticker, (size) => {
      const factor = size * STICKER_SCALE;
      const middle = scale(centroid(corners), 1 - factor);
      return roundedOutline(
        corners.map((corner) => view.locate(add(middle, scale(corner, factor)))),
      );
    });
  }
  const color = solid.color === undefined ? scene.bodyColor : scene.palette[solid.color];
  return [outset(plastic, color, view.measure(solid.bevel * BODY_OUTSET)), ...batch.paths()];
}

export function pieceBodyPaths(body: PieceBody, scene: Scene, view: Perspective): Path[] {
  if (scene.turn ?? body.poses) {
    const solids = backToFront(placeSolids(body, scene, view), view.projection.eye);
    return solids.flatMap((solid) => layerPaths(solid.facets, solid, scene, view));
  }
  // At rest such a puzzle is convex and all stickers, so one layer draws it.
  const solids = body.pieces.flat();
  const outside = solids.flatMap(({ facets }) =>
    facets.filter((facet) => facet.sticker !== undefined),
  );
  return layerPaths(
    outside.map((facet) => withFacing(facet, view)),
    solids[0],
    scene,
    view,
  );
}
