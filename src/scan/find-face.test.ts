import { describe, expect, it } from 'vitest';
import {
  PALETTES,
  photograph,
  photographNothing,
  type Conditions,
} from '../../test/support/photograph.js';
import { facesOf, randomColors } from '../../test/support/scans.js';
import { range } from '../util/numbers.js';
import { seededRandom } from '../util/random.js';
import { findFace } from './find-face.js';

function shoot(seed: string, size: number, conditions?: Conditions, face?: string) {
  const random = seededRandom(seed, size);
  const letters = face ?? facesOf(randomColors(random, size))[0];
  return { letters, picture: photograph(letters, PALETTES[size % 3], random, conditions) };
}

/** A flat picture whose pixels come from a function. */
function drawn(width: number, height: number, colorAt: (x: number, y: number) => number[]) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    data.set(colorAt(at % width, Math.floor(at / width)), 4 * at);
  }
  return { data, width, height };
}

const KINDS: Record<string, Conditions> = {
  'a black body': { body: 'black' },
  'a white body': { body: 'white' },
  'no stickers': { body: 'stickerless' },
  'a tilt of up to 25°': { body: 'stickerless', tilt: 25 },
  glare: { glare: true },
  'a thumb over a corner': { thumb: true, tilt: 20 },
};

describe('findFace', () => {
  it.each(Object.keys(KINDS))('finds the size and corners of a face with %s', (kind) => {
    for (const size of Object.keys(KINDS).indexOf(kind) % 2 ? [2, 4, 7] : [3, 5, 6]) {
      const { picture } = shoot(kind, size, KINDS[kind]);
      const face = findFace(picture)!;
      expect(face?.size).toBe(size);
      const [[left, top], [right, bottom]] = picture.corners;
      const cell = Math.hypot(right - left, bottom - top) / size;
      face.corners.forEach(([x, y], at) => {
        const [realX, realY] = picture.corners[at];
        expect(Math.hypot(x - realX, y - realY)).toBeLessThan(0.3 * cell);
      });
    }
  });

  it('measures the stickers row by row', () => {
    const colors = range(9).map((at) => [40 + 25 * at, 240 - 20 * at, 90]);
    const picture = drawn(200, 160, (x, y) => {
      const [across, down] = [(x - 50) / 40, (y - 20) / 40];
      const isSticker = [across, down].every(
        (at) => at > 0 && at < 3 && Math.abs((at % 1) - 0.5) < 0.42,
      );
      return isSticker ? colors[3 * Math.floor(down) + Math.floor(across)] : [15, 15, 15];
    });
    expect(findFace(picture, { size: 3 })?.samples).toEqual(colors);
  });

  it('reads the white under a logo', () => {
    const { picture } = shoot('logo', 3, { logo: true, cast: 0 }, 'RWGYWBOWR');
    const { samples } = findFace(picture)!;
    const tint = ([red, , blue]: readonly number[]) => blue / red;
    expect(tint(samples[4])).toBeCloseTo(tint(samples[1]), 1);
  });

  it.each(['white', 'stickerless'] as const)('finds a solved white face (%s)', (body) => {
    expect(findFace(shoot('solved', 3, { body }, 'W'.repeat(9)).picture)?.size).toBe(3);
  });

  it('does not take part of a bigger face, or more than a smaller one', () => {
    const { picture } = shoot('sizes', 4);
    expect(findFace(picture, { size: 4 })?.size).toBe(4);
    for (const size of [2, 3, 6]) expect(findFace(picture, { size })).toBeNull();
  });

  it('finds nothing in pictures with no cube', () => {
    const random = seededRandom('nothing');
    const pictures = [
      ...range(8).map(() => photographNothing(random)),
      drawn(320, 240, () => [128, 128, 128]),
      drawn(320, 240, () => [random(256), random(256), random(256)]),
      drawn(320, 240, (x, y) => (x % 30 < 3 || y % 30 < 3 ? [60, 60, 60] : [220, 220, 210])),
      drawn(1, 1, () => [255, 0, 0]),
      drawn(400_000, 1, () => [255, 0, 0]),
    ];
    expect(pictures.map((picture) => findFace(picture))).toEqual(pictures.map(() => null));
  });

  it.each([
    [null, {}, 'invalid-image'],
    [{ data: [], width: 0, height: 0 }, {}, 'invalid-image'],
    [{ data: new Uint8Array(12), width: 2, height: 2 }, {}, 'invalid-image'],
    [{ data: [], width: 20_000, height: 20_000 }, {}, 'too-large'],
    [{ data: new Uint8Array(16), width: 2, height: 2 }, { size: 8 }, 'invalid-option'],
  ])('refuses bad input with a code (%#)', (pixels, options, code) => {
    expect(() => findFace(pixels as never, options)).toThrow(expect.objectContaining({ code }));
  });
});
