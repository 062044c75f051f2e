import type { Grip, SurfacePoint } from '../../../geometry/shape.js';
import { cross, normalize, type Vec3 } from '../../../geometry/vector.js';
import type { CutMove, CutLayer } from './design.js';
import { holds, type Mechanism } from './mechanism.js';
import { areParallel, distance, TOLERANCE } from './planes.js';
import type { Sticker } from './surface.js';

/** A spot on bare plastic counts as the nearest sticker of its piece. The core has none. */
function stickerAt({ stickers, kinds }: Mechanism, spot: SurfacePoint): Sticker | undefined {
  if (spot.sticker !== undefined) return stickers[spot.sticker];
  const slot = spot.piece === undefined ? [] : (kinds.flat().at(spot.piece) ?? []);
  const gap = ({ centre }: Sticker): number => distance(centre, spot.point);
  return slot
    .map((at) => stickers[at])
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

/** Of turns that pull a sticker the same way, keeps the one that the spot has most leverage on. */
function distinct(turns: readonly CutLayer[], { centre }: Sticker, point: Vec3): CutLayer[] {
  const leverage = ({ axis }: CutLayer): number => Math.hypot(...cross(axis, point));
  const pull = ({ axis }: CutLayer): Vec3 => normalize(cross(axis, centre));
  const kept: CutLayer[] = [];
  for (const turn of turns) {
    const rival = kept.findIndex((other) => areParallel(pull(other), pull(turn)));
    if (rival < 0) kept.push(turn);
    else if (leverage(turn) > leverage(kept[rival]) + TOLERANCE) kept[rival] = turn;
  }
  return kept;
}

/** A drag slides a sticker off its face. Only where none can does it spin the face itself. */
export function gripsAt(mechanism: Mechanism, spot: SurfacePoint): Grip<CutMove>[] {
  const { turns, faces } = mechanism.design;
  const sticker = stickerAt(mechanism, spot);
  if (!sticker) return [];
  const holding = turns.filter((turn) => turn.draggable && holds(turn, sticker.centre));
  const sliding = holding.filter(({ axis }) => !areParallel(axis, faces[sticker.face].normal));
  return (sliding.length > 0 ? distinct(sliding, sticker, spot.point) : holding).map((turn) => ({
    axis: turn.axis,
    notch: (2 * Math.PI) / turn.order,
    move: (notches) => ({ turn, amount: -notches }),
  }));
}
