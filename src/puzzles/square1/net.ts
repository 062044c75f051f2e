import type { Drawing, Polygon } from '../../geometry/drawing.js';
import { place, type Pose } from '../../geometry/pose.js';
import { ORIGIN, scale, type Vec2, type Vec3 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { HALF_EDGE, posesOf, rimOf } from './geometry.js';
import { BOTTOM, PIECES } from './layout.js';
import type { Square1State } from './state-text.js';
import { LEFT_EQUATOR, RIGHT_EQUATOR, stickersOf } from './stickers.js';

/** From the middle of a square layer to its side, and to the outside of the side stickers. */
const INNER = 1.5;
const OUTER = 2;
/** Room for a corner that points straight out. */
const LAYER_WIDTH = 2 * OUTER * Math.SQRT2;
const GAP = 0.1;
const EQUATOR_HEIGHT = 0.6;
const HEIGHT = 2 * (LAYER_WIDTH + GAP) + EQUATOR_HEIGHT;

/** The top is seen from above with its front downwards, the bottom from below with it upwards. */
function wedge(piece: number, pose: Pose, isBelow: boolean): Polygon[] {
  const flatten = (point: Vec3, size: number): Vec2 => {
    const [x, , z] = scale(place(point, pose), size);
    const middle = LAYER_WIDTH / 2;
    return [middle + x, isBelow ? HEIGHT - middle - z : middle + z];
  };
  const rim = rimOf(piece);
  const inner = rim.map((point) => flatten(point, INNER));
  const outer = rim.map((point) => flatten(point, OUTER));
  return stickersOf(piece).map((sticker, face) => {
    const corners =
      face === 0
        ? [flatten(ORIGIN, INNER), ...inner]
        : [inner[face - 1], outer[face - 1], outer[face], inner[face]];
    return { kind: 'polygon', corners, sticker };
  });
}

/** Seen from the front. A flipped right half shows its short back sticker there. */
function equator(isFlipped: boolean): Polygon[] {
  const [leftFront] = stickersOf(LEFT_EQUATOR);
  const [rightBack, , rightFront] = stickersOf(RIGHT_EQUATOR);
  const bar = (from: number, to: number, sticker: number): Polygon => {
    const [left, right] = [from, to].map((x) => LAYER_WIDTH / 2 + x * OUTER);
    const [top, bottom] = [-1, 1].map((y) => (HEIGHT + y * EQUATOR_HEIGHT) / 2);
    const corners: Vec2[] = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
    return { kind: 'polygon', corners, sticker };
  };
  return [
    bar(-1, -HALF_EDGE, leftFront),
    isFlipped ? bar(-HALF_EDGE, 1 - 2 * HALF_EDGE, rightBack) : bar(-HALF_EDGE, 1, rightFront),
  ];
}

/** TNoodle's picture: the top, the equator and the bottom, one under another. */
export function square1Net(state: Square1State): Drawing {
  const poses = posesOf(state);
  const wedges = range(PIECES).flatMap((piece) =>
    wedge(piece, poses[piece], state.slots.includes(piece, BOTTOM)),
  );
  return { width: LAYER_WIDTH, height: HEIGHT, figures: [...wedges, ...equator(state.isFlipped)] };
}
