import { describe, expect, it } from 'vitest';
import { PALETTES, photograph, type Conditions } from '../../test/support/photograph.js';
import {
  colorsOf,
  facesOf,
  isSameCube,
  measure,
  randomColors,
  shuffled,
} from '../../test/support/scans.js';
import { Cube } from '../entries/core.js';
import { range } from '../util/numbers.js';
import { seededRandom } from '../util/random.js';
import { findFace } from './find-face.js';
import { resolveScan } from './resolve-scan.js';
import type { Rgb, ScannedFace } from './types.js';

const PLACED = { placed: true };

function scanOf(seed: string, size: number, scheme?: string) {
  const random = seededRandom(seed, size);
  const state = randomColors(random, size, scheme);
  return { random, state, faces: measure(state, PALETTES[size % 3], random) };
}

const clean = (state: string) => measure(state, PALETTES[1], seededRandom(state), 0.03);

function withSamples(faces: ScannedFace[], changes: Record<number, Rgb>): ScannedFace[] {
  return faces.map(({ size, samples }, face) => ({
    size,
    samples: samples.map((sample, at) => changes[face * size * size + at] ?? sample),
  }));
}

describe('resolveScan', () => {
  it.each([2, 3, 4, 5, 6, 7])('reads size %i under a cast that changes between faces', (size) => {
    const { state, faces } = scanOf('cast', size);
    expect(resolveScan(faces, PLACED)).toEqual({ state, doubtful: [] });
  });

  it.each(['WRGBOY', 'WOGYRB', 'GYRBWO'])('reads the scheme %s', (scheme) => {
    for (const size of [2, 3, 4]) {
      const { state, faces } = scanOf(scheme, size, scheme);
      expect(resolveScan(faces, PLACED).state).toBe(state);
    }
  });

  it('reads a cube with purple in place of orange', () => {
    const random = seededRandom('purple');
    const state = randomColors(random, 3);
    const faces = measure(state, { ...PALETTES[0], O: [140, 50, 170] }, random);
    expect(isSameCube(resolveScan(faces, PLACED).state, state)).toBe(true);
  });

  it.each(['', 'R', "R U R' U'"])('reads a cube that is “%s” from solved', (moves) => {
    for (const size of [2, 3, 6]) {
      const state = colorsOf(Cube.solved(size).apply(moves));
      const faces = measure(state, PALETTES[0], seededRandom(moves, size));
      expect(resolveScan(faces).state).toBe(state);
    }
  });

  it.each([2, 3, 4])('works out the order and rotation of size %i’s faces', (size) => {
    const { state, faces, random } = scanOf('shuffle', size);
    const result = resolveScan(shuffled(faces, random));
    expect(isSameCube(result.state, state)).toBe(true);
    // A 2x2 has so few stickers that another arrangement often comes close.
    if (size > 2) expect(result.doubtful).toEqual([]);
  });

  it('says when another rotation is legal too, unless the faces are as suggested', () => {
    // This is also a legal cube with its front face upside down.
    const state = colorsOf(Cube.solved(3).apply('F L2 B2 D2'));
    const faces = clean(state);
    expect(resolveScan(faces)).toEqual({ state, doubtful: [] });
    expect(resolveScan(shuffled(faces, seededRandom('twofold'))).doubtful).not.toEqual([]);
  });

  it('mends a sticker that shows the wrong colour, and names it', () => {
    const { state } = scanOf('wrong', 3);
    const wrong = state[0] === 'G' ? 'R' : 'G';
    const result = resolveScan(withSamples(clean(state), { 0: PALETTES[1][wrong] }), PLACED);
    expect(result.state).toBe(state);
    expect(result.doubtful).toContain(0);
  });

  it('doubts two centres that cannot be told apart', () => {
    const { state } = scanOf('between', 4);
    const centres = range(96).filter((at) => [5, 6, 9, 10].includes(at % 16));
    const pair = ['R', 'O'].map((letter) => centres.find((at) => state[at] === letter)!);
    const hidden: Rgb = [90, 10, 110];
    const { doubtful } = resolveScan(
      withSamples(clean(state), { [pair[0]]: hidden, [pair[1]]: hidden }),
      PLACED,
    );
    expect(doubtful).toEqual(pair.sort((a, b) => a - b));
  });

  it('gives a cube with a twisted corner as it is, with doubts', () => {
    const letters = [...scanOf('twist', 3).state];
    [letters[8], letters[9], letters[20]] = [letters[9], letters[20], letters[8]];
    const result = resolveScan(clean(letters.join('')), PLACED);
    expect(result.state).toBe(letters.join(''));
    expect(result.doubtful).not.toEqual([]);
  });

  it.each([true, false])('gives something back for nonsense (placed: %s)', (placed) => {
    const random = seededRandom('nonsense');
    const filled = (sample: () => Rgb) =>
      range(6).map(() => ({ size: 3, samples: range(9).map(sample) }));
    const { faces } = scanOf('twice', 3);
    for (const scan of [
      filled(() => [0, 0, 0]),
      filled(() => [255, 255, 255]),
      filled(() => [random(256), random(256), random(256)]),
      faces.with(1, faces[0]),
    ]) {
      const { state, doubtful } = resolveScan(scan, { placed });
      expect(Cube.from(state).size).toBe(3);
      expect(doubtful).not.toEqual([]);
    }
  });

  it('refuses what is not six faces of one size', () => {
    const { faces } = scanOf('bad', 3);
    for (const scan of [
      undefined,
      faces.slice(1),
      faces.with(2, null as never),
      faces.with(2, scanOf('bad', 2).faces[0]),
      faces.with(2, { size: 3, samples: faces[2].samples.slice(1) }),
      withSamples(faces, { 7: [NaN, 0, 0] }),
    ]) {
      expect(() => resolveScan(scan as never)).toThrow(
        expect.objectContaining({ code: 'invalid-state' }),
      );
    }
  });
});

describe('from photographs to a cube', () => {
  it.each<[number, Conditions]>([
    [3, { body: 'stickerless', tilt: 25, cast: 0.15, logo: true }],
    [3, { body: 'black', thumb: true, cast: 0.1 }],
    [4, { body: 'white', glare: true }],
  ])('size %i, %j', (size, conditions) => {
    const random = seededRandom(JSON.stringify(conditions));
    const state = randomColors(random, size);
    const faces = facesOf(state).map((face) =>
      findFace(photograph(face, PALETTES[0], random, conditions), { size })!,
    );
    expect(resolveScan(faces).state).toBe(state);
  });
});
