import type { Grip, Shape, SurfacePoint } from '../../geometry/shape.js';
import { dot } from '../../geometry/vector.js';
import { once } from '../../util/once.js';
import { cubeModel } from '../cube/cube.js';
import { PALETTE as CUBE_PALETTE } from '../cube/faces.js';
import { recolor } from '../cube/recolor.js';
import { TWELFTH } from '../shared/twelfths.js';
import { EQUATOR_REACH, square1Body } from './body.js';
import { SLASH_AXIS, UP } from './geometry.js';
import { canSlash } from './layout.js';
import { turnOf, type Square1Move } from './move.js';
import { square1Net } from './net.js';
import type { Square1State } from './state-text.js';
import { colorsOf, PALETTE } from './stickers.js';

type Square1Grip = Grip<Square1Move>;

const TOP_GRIP: Square1Grip = { axis: UP, notch: TWELFTH, move: (steps) => turnOf(-steps, 0) };
const BOTTOM_GRIP: Square1Grip = { axis: UP, notch: TWELFTH, move: (steps) => turnOf(0, steps) };
const SLASH_GRIP: Square1Grip = {
  axis: SLASH_AXIS,
  notch: Math.PI,
  move: (halves) => ({ kind: 'slash', halves: -halves }),
};

function gripsAt({ slots }: Square1State, { point }: SurfacePoint): Square1Grip[] {
  const height = dot(point, UP);
  const grips: Square1Grip[] = [];
  if (Math.abs(height) > EQUATOR_REACH) grips.push(height > 0 ? TOP_GRIP : BOTTOM_GRIP);
  if (dot(point, SLASH_AXIS) > 0 && canSlash(slots)) grips.push(SLASH_GRIP);
  return grips;
}

/** An `orientation` means what it does on a cube, whose colours a Square-1 has. */
function swatchesFor(orientation: string | undefined): number[] | undefined {
  return recolor(cubeModel().solved(), orientation)?.map((swatch) =>
    PALETTE.findIndex(({ name }) => name === CUBE_PALETTE[swatch].name),
  );
}

export function square1Shape<P extends Square1State>(): Shape<P, Square1Move> {
  return {
    palette: PALETTE,
    radius: Math.sqrt(3),
    viewpoint: [25, 27],
    body: once(square1Body),
    colors: ({ identities }) => colorsOf(identities),
    grips: gripsAt,
    net: square1Net,
    recolor: (_, orientation) => swatchesFor(orientation),
  };
}
