/** Makes scans of known cubes, and judges what comes back. */

import { Cube } from '../../src/puzzles/cube/cube.js';
import { FACE_LETTERS } from '../../src/puzzles/cube/faces.js';
import { randomCube } from '../../src/puzzles/cube/random-stickers.js';
import type { Rgb, ScannedFace } from '../../src/scan/types.js';
import { clamp, range } from '../../src/util/numbers.js';
import { randomPermutation, type Random } from '../../src/util/random.js';
import { uniform, type Palette } from './photograph.js';

/** A cube as colour letters. `scheme` has the colours of U R F D L B. */
export function colorsOf(cube: Cube, scheme = 'WRGYOB'): string {
  return Array.from(cube.stickers, (face) => scheme[face]).join('');
}

export const randomColors = (random: Random, size: number, scheme?: string): string =>
  colorsOf(randomCube(random, size), scheme);

export function facesOf(state: string): string[] {
  const area = state.length / 6;
  return range(6).map((face) => state.slice(face * area, (face + 1) * area));
}

/** Samples as a camera gives them: each face has its own exposure and cast. */
export function measure(
  state: string,
  palette: Palette,
  random: Random,
  cast = 0.12,
): ScannedFace[] {
  return facesOf(state).map((face) => {
    const exposure = uniform(random, 0.6, 1.1);
    const gains = range(3).map(() => exposure * uniform(random, 1 - cast, 1 + cast));
    const samples = Array.from(face, (letter): Rgb => {
      const shade = uniform(random, 0.88, 1.12);
      const [red, green, blue] = palette[letter].map((value, channel) =>
        clamp(value * shade * gains[channel] + uniform(random, -8, 8), 0, 255),
      );
      return [red, green, blue];
    });
    return { size: Math.sqrt(face.length), samples };
  });
}

function turned({ size, samples }: ScannedFace, turns: number): ScannedFace {
  if (turns === 0) return { size, samples };
  const once = samples.map(
    (_, at) => samples[(size - 1 - (at % size)) * size + Math.floor(at / size)],
  );
  return turned({ size, samples: once }, turns - 1);
}

export function shuffled(faces: readonly ScannedFace[], random: Random): ScannedFace[] {
  return Array.from(randomPermutation(random, 6), (face) => turned(faces[face], random(4)));
}

/** Letters renamed in the order of their first use. */
function renamed(state: string): string {
  const letters = [...new Set(state)];
  return Array.from(state, (letter) => FACE_LETTERS[letters.indexOf(letter)]).join('');
}

export const isSameColoring = (a: string, b: string): boolean => renamed(a) === renamed(b);

/** Whether two states are one cube, however it is held and whatever its colours are called. */
export function isSameCube(a: string, b: string): boolean {
  const cube = new Cube(Uint8Array.from(renamed(a), (letter) => FACE_LETTERS.indexOf(letter)));
  return ['', 'x', 'x2', "x'", 'z', "z'"].some((tip) =>
    ['', 'y', 'y2', "y'"].some((spin) => isSameColoring(colorsOf(cube.apply(`${tip} ${spin}`)), b)),
  );
}
