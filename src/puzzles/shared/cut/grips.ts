import type { Grip, SurfacePoint } from '../../../geometry/shape.js';
import { cross, normalize, type Vec3 } from '../../../geometry/vector.js';
import type { CutMove, CutLayer } from './design.js';
import { layerContains, type Mechanism } from './mechanism.js';
import { areParallel, distance, TOLERANCE } from './planes.js';
import type { Sticker } from './surface.js';

/** The sticker that was hit or, on bare plastic, that piece's nearest. The core has none. */
function stickerAt({ stickers, kinds }: Mechanism, hit: SurfacePoint): Sticker | undefined {
  if (hit.sticker !== undefined) return stickers[hit.sticker];
  const slot = hit.piece === undefined ? [] : (kinds.flat().at(hit.piece) ?? []);
  const gap = ({ centre }: Sticker): number => distance(centre, hit.point);
  return slot
    .map((at) => stickers[at])
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

/** Of layers that move a sticker the same way, keeps that with its axis furthest from `point`. */
function onePerDirection(
  layers: readonly CutLayer[],
  { centre }: Sticker,
  point: Vec3,
): CutLayer[] {
  const radius = ({ axis }: CutLayer): number => Math.hypot(...cross(axis, point));
  const tangent = ({ axis }: CutLayer): Vec3 => normalize(cross(axis, centre));
  const kept: CutLayer[] = [];
  for (const layer of layers) {
    const same = kept.findIndex((other) => areParallel(tangent(other), tangent(layer)));
    if (same < 0) kept.push(layer);
    else if (radius(layer) > radius(kept[same]) + TOLERANCE) kept[same] = layer;
  }
  return kept;
}

/** The layers that a drag can turn: those that move the sticker off its face, else the face. */
export function gripsAt(mechanism: Mechanism, hit: SurfacePoint): Grip<CutMove>[] {
  const { layers, faces } = mechanism.design;
  const sticker = stickerAt(mechanism, hit);
  if (!sticker) return [];
  const containing = layers.filter(
    (layer) => layer.draggable && layerContains(layer, sticker.centre),
  );
  const sliding = containing.filter(({ axis }) => !areParallel(axis, faces[sticker.face].normal));
  return (sliding.length > 0 ? onePerDirection(sliding, sticker, hit.point) : containing).map(
    (layer) => ({
      axis: layer.axis,
      notch: (2 * Math.PI) / layer.order,
      move: (notches) => ({ layer, amount: -notches }),
    }),
  );
}
