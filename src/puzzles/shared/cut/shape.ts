import type { Drawing } from '../../../geometry/drawing.js';
import {
  BLANK,
  type Facet,
  type PieceBody,
  type Shape,
  type Solid,
} from '../../../geometry/shape.js';
import { ORIGIN, type Vec2, type Vec3 } from '../../../geometry/vector.js';
import { range } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import { hasCore, type CutMove } from './design.js';
import { gripsAt } from './grips.js';
import { angleOf, layerContains, type Mechanism } from './mechanism.js';
import { placementOf } from './pieces.js';
import { distance, facetOn, flip, signedDistance } from './planes.js';
import { cutPlanes, facePlanes, type Slot } from './surface.js';
import { flatten, unfold } from './unfold.js';

/** All that drawing needs of a position. */
interface CutState {
  readonly colors: Uint8Array;
}

/** Pieces are numbered kind by kind. Where the cuts leave a core, it comes last. */
function bodyOf({ design, stickers, kinds }: Mechanism): PieceBody<CutState, CutMove> {
  const [outside, cuts] = [facePlanes(design), cutPlanes(design)];
  const slots: Slot[] = [...kinds.flat(), ...(hasCore(design) ? [[]] : [])];
  const within = (slot: Slot): Vec3 => (slot.length > 0 ? stickers[slot[0]].centre : ORIGIN);

  function solidOf(slot: Slot): Solid {
    const walls = cuts.map((cut) => (signedDistance(cut, within(slot)) > 0 ? flip(cut) : cut));
    const bounds = [...walls, ...outside];
    const facets: Facet[] = [
      ...slot.map((sticker) => ({ corners: stickers[sticker].corners, sticker })),
      ...walls.map((wall) => ({ corners: facetOn(wall, bounds) })),
    ];
    return { facets: facets.filter(({ corners }) => corners.length > 0), bevel: design.bevel };
  }

  return {
    kind: 'pieces',
    pieces: slots.map((slot) => [solidOf(slot)]),
    spins(_, move) {
      const pieces = range(slots.length).filter((piece) =>
        layerContains(move.layer, within(slots[piece])),
      );
      return [{ pieces, axis: move.layer.axis, angle: angleOf(move) }];
    },
  };
}

function netOf({ design, stickers }: Mechanism): Drawing {
  const netFaces = unfold(design.faces);
  const outlines = stickers.map(({ face, corners }) =>
    corners.map((corner) => flatten(netFaces[face], corner)),
  );
  const [xs, ys] = [0, 1].map((axis) => outlines.flat().map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const unit = distance(stickers[0].corners[0], stickers[0].corners[1]);
  const toSheet = ([x, y]: Vec2): Vec2 => [(x - left) / unit, (y - top) / unit];
  const [width, height] = toSheet([Math.max(...xs), Math.max(...ys)]);
  return {
    width,
    height,
    figures: outlines.map((outline, sticker) => ({
      kind: 'polygon',
      corners: outline.map(toSheet),
      sticker,
    })),
  };
}

/** Where each sticker belongs. A piece that cannot be recognised belongs where it is. */
function homesOf(mechanism: Mechanism, colors: Uint8Array): Uint32Array {
  const homes = Uint32Array.from(colors.keys());
  for (const slots of mechanism.kinds) {
    const { pieces, twists } = placementOf(mechanism, colors, slots);
    slots.forEach((slot, place) => {
      if (pieces[place] < 0 || slot.some((sticker) => colors[sticker] === BLANK)) return;
      slots[pieces[place]].forEach(
        (home, side) => (homes[slot[(side + twists[place]) % slot.length]] = home),
      );
    });
  }
  return homes;
}

export function cutShape<P extends CutState>(mechanism: Mechanism): Shape<P, CutMove> {
  const { faces, viewpoint } = mechanism.design;
  return {
    palette: faces.map(({ face, name, color }) => ({ face, name, color })),
    // The first sticker holds a corner of the solid, and every axis passes through the origin.
    radius: Math.max(...mechanism.stickers[0].corners.map((corner) => Math.hypot(...corner))),
    viewpoint,
    body: once(() => bodyOf(mechanism)),
    colors: (position) => position.colors,
    homes: (position) => homesOf(mechanism, position.colors),
    grips: (_, hit) => gripsAt(mechanism, hit),
    net: once(() => netOf(mechanism)),
  };
}
