import { distance, lengthOf, section } from '../../geometry/plane.js';
import type { Vec2 } from '../../geometry/vector.js';
import { range } from '../../util/numbers.js';
import { outline } from '../svg/picture.js';

export interface ArrowStyle {
  /** Of the shaft. A short arrow is made thinner, so that its head fits. */
  readonly width: number;
  readonly heads?: number;
  readonly isDashed?: boolean;
}

/** In widths of the shaft. */
const HEAD = { length: 2.3, halfWidth: 1.5, pitch: 1.75 };
const DASH = { length: 1.3, pitch: 2.2 };
const SHORTEST_SHAFT = 2;

/** A point moved sideways from the line through `from` and `to`. */
function beside([x, y]: Vec2, from: Vec2, to: Vec2, offset: number): Vec2 {
  const factor = offset / distance(from, to);
  return [x - (to[1] - from[1]) * factor, y + (to[0] - from[0]) * factor];
}

function ribbon(line: readonly Vec2[], width: number): string {
  const side = (offset: number): Vec2[] =>
    line.map((point, at) =>
      beside(point, line[Math.max(at - 1, 0)], line.at(at + 1) ?? point, offset),
    );
  return outline([...side(width / 2), ...side(-width / 2).reverse()]);
}

/** Path data for an arrow that follows a line to its end. Its parts all wind the same way. */
export function arrowShape(line: readonly Vec2[], style: ArrowStyle): string {
  const { heads = 1, isDashed } = style;
  const length = lengthOf(line);
  const headRoom = HEAD.length + (heads - 1) * HEAD.pitch;
  const width = Math.min(style.width, length / (headRoom + SHORTEST_SHAFT));
  if (width < style.width / 100) return '';
  const headShapes = range(heads).map((head) => {
    const end = length - head * HEAD.pitch * width;
    const spine = section(line, end - HEAD.length * width, end);
    const [neck, tip] = [spine[0], spine[spine.length - 1]];
    const barb = (side: number): Vec2 => beside(neck, neck, tip, side * HEAD.halfWidth * width);
    return outline([barb(1), tip, barb(-1)]);
  });
  // The shaft runs on into the head, so that no seam shows.
  const end = length - (headRoom - 0.5) * width;
  const dashEnds = range(Math.round(end / (DASH.pitch * width))).map(
    (dash) => end - dash * DASH.pitch * width,
  );
  const shafts = isDashed
    ? dashEnds.map((dashEnd) => section(line, dashEnd - DASH.length * width, dashEnd))
    : [section(line, 0, end)];
  return [...shafts.map((shaft) => ribbon(shaft, width)), ...headShapes].join('');
}
