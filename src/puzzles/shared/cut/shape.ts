import type { Drawing } from '../../../geometry/drawing.js';
import { BLANK, type Facet, type PieceBody, type Shape } from '../../../geometry/shape.js';
import { add, centroid, ORIGIN, scale, type Vec2, type Vec3 } from '../../../geometry/vector.js';
import { range } from '../../../util/numbers.js';
import { once } from '../../../util/once.js';
import { hasCore, type CutMove, type Design } from './design.js';
import { gripsAt } from './grips.js';
import { angleOf, layerContains, type Mechanism } from './mechanism.js';
import { placementOf } from './pieces.js';
import { distance, facetOn, flip, signedDistance, type Plane } from './planes.js';
import { cellOf, cutPlanes, facePlanes, type Slot } from './surface.js';
import { flatten, netFacesOf } from './unfold.js';

/** All that drawing needs of a position. */
interface CutState {
  readonly colors: Uint8Array;
}

/** How far to step through a wall, to be inside the cell behind it. */
const STEP = 1e-3;

/** The walls of the cell that holds a point, each with its outline. */
function wallsAround(design: Design, point: Vec3): (Plane & Facet)[] {
  const walls = cutPlanes(design).map((cut) => (signedDistance(cut, point) > 0 ? flip(cut) : cut));
  const bounds = [...walls, ...facePlanes(design)];
  return walls
    .map((wall) => ({ ...wall, corners: facetOn(wall, bounds) }))
    .filter(({ corners }) => corners.length > 0);
}

/** A point in each piece that has no sticker: the core, and any that rest on it. */
function hiddenPieces({ design, stickers }: Mechanism): Vec3[] {
  if (!hasCore(design)) return [];
  const cuts = cutPlanes(design);
  const visible = new Set(stickers.map(({ centre }) => cellOf(cuts, centre)));
  const neighbours = wallsAround(design, ORIGIN).map(({ corners, normal }) =>
    add(centroid(corners), scale(normal, STEP)),
  );
  return [ORIGIN, ...neighbours.filter((at) => !visible.has(cellOf(cuts, at)))];
}

/** Pieces are numbered kind by kind, and those with no sticker come last. */
function bodyOf(mechanism: Mechanism): PieceBody<CutState, CutMove> {
  const { design, stickers, kinds } = mechanism;
  const cells: { slot: Slot; point: Vec3 }[] = [
    ...kinds.flat().map((slot) => ({ slot, point: stickers[slot[0]].centre })),
    ...hiddenPieces(mechanism).map((point) => ({ slot: [], point })),
  ];
  return {
    kind: 'pieces',
    pieces: cells.map(({ slot, point }) => {
      const facets: Facet[] = [
        ...slot.map((sticker) => ({ corners: stickers[sticker].corners, sticker })),
        ...wallsAround(design, point).map(({ corners }) => ({ corners })),
      ];
      return [{ facets, bevel: design.bevel }];
    }),
    spins(_, move) {
      const pieces = range(cells.length).filter((at) => layerContains(move.layer, cells[at].point));
      return [{ pieces, axis: move.layer.axis, angle: angleOf(move) }];
    },
  };
}

function netOf({ design, stickers }: Mechanism): Drawing {
  const netFaces = netFacesOf(design);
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
