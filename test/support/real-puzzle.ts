/** A puzzle in a person's hands: coloured points in space. It shares no code with the product. */

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const times = (v, by) => v.map((part) => part * by);
const plus = (...vs) => vs.reduce((a, b) => a.map((part, at) => part + b[at]));
const unit = (v) => times(v, 1 / Math.hypot(...v));
const cross = (a, b) => [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - a[(i + 1) % 3] * b[i]);

/** Anticlockwise, seen from the tip of the axis. */
function rotated(v, axis, degrees) {
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180));
  return plus(times(v, cos), times(cross(axis, v), sin), times(axis, dot(axis, v) * (1 - cos)));
}

export const SIDES = {
  right: [1, 0, 0],
  left: [-1, 0, 0],
  top: [0, 1, 0],
  bottom: [0, -1, 0],
  front: [0, 0, 1],
  back: [0, 0, -1],
};

const lowCorner = (degrees) => rotated([0, -1 / 3, Math.sqrt(8) / 3], SIDES.top, degrees);
const PYRAMID = {
  top: SIDES.top,
  left: lowCorner(-60),
  right: lowCorner(60),
  back: lowCorner(180),
};

function squareFaces(places) {
  return Object.values(SIDES).map((normal) => {
    const across = [normal[1], normal[2], normal[0]];
    const along = cross(normal, across);
    return {
      normal,
      points: places.map(([a, b]) => plus(normal, times(across, a), times(along, b))),
    };
  });
}

function triangularFaces() {
  const corners = Object.values(PYRAMID);
  const weights = [
    [7, 1, 1],
    [1, 4, 4],
    [5, 2, 2],
  ];
  return corners.map((opposite) => {
    const own = corners.filter((corner) => corner !== opposite);
    const points = weights.flatMap((weight) =>
      own.map((_, shift) =>
        plus(...own.map((corner, at) => times(corner, weight[(at + shift) % 3] / 3))),
      ),
    );
    return { normal: times(opposite, -1), points };
  });
}

function facesOf(kind, size) {
  if (kind === 'pyraminx') return triangularFaces();
  if (kind === 'skewb') {
    return squareFaces([
      [0, 0],
      [0.7, 0.7],
      [0.7, -0.7],
      [-0.7, 0.7],
      [-0.7, -0.7],
    ]);
  }
  const steps = Array.from({ length: size }, (_, at) => (2 * at + 1) / size - 1);
  return squareFaces(steps.flatMap((a) => steps.map((b) => [a, b])));
}

export class RealPuzzle {
  /** `colors` go on its faces in any order, so it has any colour scheme. */
  constructor(kind, size, colors) {
    Object.assign(this, { kind, size });
    this.stickers = facesOf(kind, size).flatMap(({ normal, points }, face) =>
      points.map((point) => ({ point, normal, color: colors[face] })),
    );
  }

  get isSolved() {
    return this.stickers.every((a) => this.facing(a.normal).every((b) => a.color === b.color));
  }

  /** Turns what lies between two heights along an axis. */
  turn(axis, degrees, low = -Infinity, high = Infinity) {
    this.stickers = this.stickers.map((sticker) => {
      const height = dot(sticker.point, axis);
      if (height < low || height > high) return sticker;
      const [point, normal] = [sticker.point, sticker.normal].map((v) => rotated(v, axis, degrees));
      return { ...sticker, point, normal };
    });
  }

  /** Layers count from 1 at `side`. */
  turnLayers(side, first, last, axis, degrees) {
    const [low, high] = [last, first - 1].map((layers) => 1 - (2 * layers) / this.size);
    const reach = [low < -0.99 ? -2 : low, high > 0.99 ? 2 : high];
    this.turn(side, degrees * dot(side, axis), ...reach);
  }

  /** `place` is in words: `['top', 'back', 'left']`. */
  turnCorner(place, degrees, isTip) {
    if (this.kind === 'skewb') {
      this.turn(unit(plus(...place.map((word) => SIDES[word]))), degrees, 0);
    } else this.turn(PYRAMID[place[0]], degrees, isTip ? 5 / 3 : 1 / 3);
  }

  scramble(random) {
    const pick = (items) => items[random(items.length)];
    for (let count = 0; count < 200; count++) {
      if (this.kind === 'cube') {
        const side = pick(Object.values(SIDES));
        this.turnLayers(side, 1, 1 + random(this.size), side, 90);
      } else if (this.kind === 'pyraminx') {
        this.turn(pick(Object.values(PYRAMID)), 120, pick([5 / 3, 1 / 3, -2]));
      } else {
        this.turnCorner(
          [pick(['top', 'bottom']), pick(['front', 'back']), pick(['left', 'right'])],
          120,
        );
        this.turn(pick(Object.values(SIDES)), 90);
      }
    }
  }

  /** Turns the whole puzzle about until `isRight` says so. */
  holdSoThat(isRight, random) {
    const isPyramid = this.kind === 'pyraminx';
    const axes = Object.values(isPyramid ? PYRAMID : SIDES);
    for (let tries = 0; !isRight(); tries++) {
      if (tries > 2000) throw new Error('It cannot be held that way.');
      this.turn(axes[random(axes.length)], isPyramid ? 120 : 90);
    }
  }

  /** The stickers of the face that looks most nearly that way. */
  facing(direction) {
    const most = Math.max(...this.stickers.map(({ normal }) => dot(normal, direction)));
    return this.stickers.filter(({ normal }) => dot(normal, direction) > most - 0.01);
  }

  /** The colour of the sticker on a face that lies furthest in a direction. */
  colorOn(side, toward) {
    return this.facing(side).sort((a, b) => dot(b.point, toward) - dot(a.point, toward))[0].color;
  }

  centreOn(side) {
    return this.facing(side).find(({ point }) => Math.hypot(...point) < 1.01).color;
  }
}
