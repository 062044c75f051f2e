import type { Drawing } from '../../geometry/drawing.js';
import type { Grip, Shape, SurfacePoint } from '../../geometry/shape.js';
import { AXES } from '../../geometry/vector.js';
import { clamp } from '../../util/numbers.js';
import { once } from '../../util/once.js';
import { cubeBody } from './body.js';
import { NET_PLACES, PALETTE } from './faces.js';
import { homesOf } from './homes.js';
import { lastLayerOf } from './last-layer.js';
import { moveOf, type CubeMove } from './move.js';
import { recolor } from './recolor.js';
import { stageMask } from './stages.js';
import type { CubeState } from './state.js';

/** A drag across a face turns either of the two layers that cross there. */
function gripsAt(size: number, { point, normal }: SurfacePoint): Grip<CubeMove>[] {
  return AXES.flatMap((direction, axis) => {
    if (Math.abs(normal[axis]) > 0.5) return [];
    const layer = clamp(Math.floor(((point[axis] + 1) * size) / 2), 0, size - 1);
    const move = (quarters: number): CubeMove =>
      moveOf(size, { axis, first: layer, last: layer, quarters });
    return [{ axis: direction, notch: Math.PI / 2, move }];
  });
}

/** The space between faces, as a fraction of a face. */
const NET_GAP = 0.08;

function netOf(size: number): Drawing {
  const gap = size * NET_GAP;
  const pitch = size + gap;
  return {
    width: 4 * pitch - gap,
    height: 3 * pitch - gap,
    figures: NET_PLACES.map(([column, row], face) => ({
      kind: 'grid',
      corner: [column * pitch, row * pitch],
      size,
      firstSticker: face * size * size,
    })),
  };
}

export function cubeShape<P extends CubeState>(size: number): Shape<P, CubeMove> {
  return {
    palette: PALETTE,
    radius: Math.sqrt(3),
    viewpoint: [30, 25],
    body: once(() => cubeBody(size)),
    colors: (cube) => cube.stickers,
    grips: (_, surfacePoint) => gripsAt(size, surfacePoint),
    net: () => netOf(size),
    lastLayer: lastLayerOf,
    stageMask: (stage) => stageMask(size, stage),
    homes: (cube) => homesOf(cube.stickers, size),
    recolor,
  };
}
