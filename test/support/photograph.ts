/** Simulated photographs of a hand-held cube: a ray caster, then a poor camera. All are seeded. */

import type { Pixels, Point, Rgb } from '../../src/scan/types.js';
import { range } from '../../src/util/numbers.js';
import { pick, type Random } from '../../src/util/random.js';

export type Body = 'black' | 'white' | 'stickerless';

export interface Conditions {
  readonly body?: Body;
  /** The most that the face is turned from the camera, in degrees. */
  readonly tilt?: number;
  /** The most that a colour channel's gain differs from 1. */
  readonly cast?: number;
  readonly glare?: boolean;
  /** On the centre of an odd cube, if that is white. */
  readonly logo?: boolean;
  readonly thumb?: boolean;
}

export interface Photograph extends Pixels {
  readonly data: Uint8ClampedArray;
  /** Where the face really is. */
  readonly corners: Point[];
}

export type Palette = Readonly<Record<string, Rgb>>;

/** Dull stickers, bright ones, and pastel plastic. */
// prettier-ignore
export const PALETTES: readonly Palette[] = [
  { W: [230, 230, 225], R: [175, 25, 45], G: [10, 145, 75], Y: [235, 205, 25], O: [240, 95, 20], B: [15, 70, 165] },
  { W: [235, 238, 240], R: [225, 35, 35], G: [55, 205, 65], Y: [220, 232, 50], O: [250, 125, 30], B: [25, 115, 225] },
  { W: [238, 235, 228], R: [228, 70, 80], G: [85, 200, 120], Y: [240, 228, 100], O: [248, 145, 70], B: [70, 150, 228] },
];

const [WIDTH, HEIGHT, FOCAL_LENGTH] = [640, 480, 700];
const SKIN: Rgb = [205, 150, 120];

export const uniform = (random: Random, from: number, to: number): number =>
  from + ((to - from) * random(2 ** 24)) / 2 ** 24;

type Vector = readonly number[];
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** The cube's axes as the camera sees them: tilted about a line in the picture, after a roll. */
function axesOf(tilt: number, bearing: number, roll: number): Vector[] {
  const turn = (vector: Vector, from: number, to: number, angle: number): Vector =>
    vector
      .with(from, vector[from] * Math.cos(angle) - vector[to] * Math.sin(angle))
      .with(to, vector[from] * Math.sin(angle) + vector[to] * Math.cos(angle));
  return range(3).map((axis) => {
    const rolled = turn([0, 0, 0].with(axis, 1), 0, 1, roll - bearing);
    return turn(turn(rolled, 0, 2, tilt), 0, 1, bearing);
  });
}

/** A wall with boxes and stripes on it. */
function clutter(random: Random): Float32Array {
  const light = new Float32Array(3 * WIDTH * HEIGHT);
  for (let box = 0; box < 30; box++) {
    const grey = uniform(random, 30, 210);
    const color = range(3).map(() => grey + uniform(random, -40, 40));
    const [left, top] = box ? [random(WIDTH), random(HEIGHT)] : [0, 0];
    const [width, height] = box ? [8 + random(200), 8 + random(200)] : [WIDTH, HEIGHT];
    for (let y = top; y < Math.min(top + height, HEIGHT); y++) {
      for (let x = left; x < Math.min(left + width, WIDTH); x++) {
        for (let channel = 0; channel < 3; channel++) {
          light[3 * (y * WIDTH + x) + channel] = color[channel];
        }
      }
    }
  }
  return light;
}

/** Blur, a colour cast, exposure, noise and clipping. */
function expose(light: Float32Array, random: Random, cast: number): Uint8ClampedArray {
  const exposure = uniform(random, 0.6, 1.1);
  const gains = range(3).map(() => exposure * uniform(random, 1 - cast, 1 + cast));
  const noise = Float32Array.from({ length: 4099 }, () => uniform(random, -1, 1) * 7);
  const blur = 1 + random(2);
  const [across, down] = [3 * blur, 3 * blur * WIDTH];
  const data = new Uint8ClampedArray(4 * WIDTH * HEIGHT).fill(255);
  for (let y = 0; y < HEIGHT; y++) {
    const shift = random(noise.length);
    const isInner = y > blur && y < HEIGHT - blur - 1;
    for (let pixel = y * WIDTH; pixel < (y + 1) * WIDTH; pixel++) {
      for (let channel = 0; channel < 3; channel++) {
        const at = 3 * pixel + channel;
        const value = isInner
          ? (light[at] +
              light[at - across] +
              light[at + across] +
              light[at - down] +
              light[at + down]) /
            5
          : light[at];
        data[4 * pixel + channel] = value * gains[channel] + noise[(at + shift) % noise.length];
      }
    }
  }
  return data;
}

export function photographNothing(random: Random): Pixels {
  return { data: expose(clutter(random), random, 0.1), width: WIDTH, height: HEIGHT };
}

/** The colour of a piece at an offset from its centre, in piece widths. */
function pieceColor(body: Body, color: Rgb, x: number, y: number): Vector {
  const radius = body === 'stickerless' ? 0.14 : 0.08;
  const flat = (body === 'stickerless' ? 0.485 : 0.42) - radius;
  const [outX, outY] = [Math.max(Math.abs(x) - flat, 0), Math.max(Math.abs(y) - flat, 0)];
  if (outX * outX + outY * outY < radius * radius) return color;
  if (body === 'stickerless') return color.map((value) => 0.5 * value);
  if (body === 'black') return [20, 20, 22];
  return Math.max(Math.abs(x), Math.abs(y)) > 0.485 ? [130, 130, 128] : [228, 228, 222];
}

/** A picture of the face with these colour letters. The faces beside it are random. */
export function photograph(
  face: string,
  palette: Palette,
  random: Random,
  { body = 'black', tilt = 10, cast = 0.05, glare, logo, thumb }: Conditions = {},
): Photograph {
  const size = Math.sqrt(face.length);
  const between = (from: number, to: number): number => uniform(random, from, to);
  const radians = (tilt * Math.PI) / 180;
  const axes = axesOf(radians * between(0.5, 1), between(0, 2 * Math.PI), between(-0.3, 0.3));
  // The face is the unit square about this point, and the cube lies behind it.
  const distance = FOCAL_LENGTH / between(190, 290);
  const centre = [between(-0.16, 0.16), between(-0.06, 0.06), 1].map((part) => part * distance);
  const eye = axes.map((axis) => -dot(axis, centre));
  const sides = range(2 * size * size).map(() => pick(random, Object.values(palette)));
  const slope = [between(-0.25, 0.25), between(-0.25, 0.25)];
  const highlight = [between(-0.4, 0.4), between(-0.4, 0.4)];
  const thumbTip = [pick(random, [-0.5, 0.5]), pick(random, [-0.5, 0.5])];
  const thumbRadius = between(0.15, 0.26);

  function frontColor(x: number, y: number): Vector {
    const [across, down] = [(x + 0.5) * size, (y + 0.5) * size];
    const index = Math.floor(down) * size + Math.floor(across);
    const [inX, inY] = [(across % 1) - 0.5, (down % 1) - 0.5];
    const hasLogo = logo && face[index] === 'W' && 2 * index + 1 === face.length;
    const isInk = hasLogo && Math.hypot(inX, inY) < 0.27 && Math.sin(25 * inX + 9 * inY) > -0.4;
    const color = isInk ? palette.B : pieceColor(body, palette[face[index]], inX, inY);
    const shade = 1 + slope[0] * x + slope[1] * y;
    const fromHighlight = (x - highlight[0]) ** 2 + (y - highlight[1]) ** 2;
    const shine = glare ? 190 * Math.exp(-fromHighlight / 0.025) : 0;
    return [color[0] * shade + shine, color[1] * shade + shine, color[2] * shade + shine];
  }

  function sideColor(ray: Vector, axis: number): Vector | undefined {
    if (Math.abs(eye[axis]) < 0.5) return undefined;
    const reach = (Math.sign(eye[axis]) / 2 - eye[axis]) / ray[axis];
    const along = (eye[1 - axis] + reach * ray[1 - axis] + 0.5) * size;
    const deep = (eye[2] + reach * ray[2]) * size;
    if (!(along >= 0 && along < size && deep >= 0 && deep < size)) return undefined;
    const color = sides[(axis * size + Math.floor(deep)) * size + Math.floor(along)];
    return pieceColor(body, color, (along % 1) - 0.5, (deep % 1) - 0.5).map((part) => 0.7 * part);
  }

  function colorAlong(ray: Vector): Vector | undefined {
    const reach = -eye[2] / ray[2];
    const [x, y] = [eye[0] + reach * ray[0], eye[1] + reach * ray[1]];
    // The thumb runs outward from the corner, along the diagonal.
    const out = Math.max(1, x * thumbTip[0] * 2 + y * thumbTip[1] * 2);
    const fromThumb =
      ((x - out * thumbTip[0]) ** 2 + (y - out * thumbTip[1]) ** 2) / thumbRadius ** 2;
    if (thumb && fromThumb < 1) return SKIN.map((part) => part * (1 - 0.3 * fromThumb));
    if (Math.abs(x) < 0.5 && Math.abs(y) < 0.5) return frontColor(x, y);
    return sideColor(ray, 0) ?? sideColor(ray, 1);
  }

  const light = clutter(random);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const sight = [x + 0.5 - WIDTH / 2, y + 0.5 - HEIGHT / 2, FOCAL_LENGTH];
      const color = colorAlong([dot(axes[0], sight), dot(axes[1], sight), dot(axes[2], sight)]);
      if (!color) continue;
      for (let channel = 0; channel < 3; channel++) {
        light[3 * (y * WIDTH + x) + channel] = color[channel];
      }
    }
  }

  const cornerAt = (across: number, down: number): Point => {
    const [x, y, z] = centre.map((part, at) => part + across * axes[0][at] + down * axes[1][at]);
    return [WIDTH / 2 + (FOCAL_LENGTH * x) / z, HEIGHT / 2 + (FOCAL_LENGTH * y) / z];
  };
  const corners = [
    cornerAt(-0.5, -0.5),
    cornerAt(0.5, -0.5),
    cornerAt(0.5, 0.5),
    cornerAt(-0.5, 0.5),
  ];
  return { data: expose(light, random, cast), width: WIDTH, height: HEIGHT, corners };
}
