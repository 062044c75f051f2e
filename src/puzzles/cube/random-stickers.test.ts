import { expect, test } from 'vitest';
import { parityOf, range } from '../../util/numbers.js';
import { seededRandom } from '../../util/random.js';
import * as orbits from './orbits.js';
import { randomCube } from './random-stickers.js';

test.each([2, 3, 4, 5, 6, 7, 12, 21])('size %i is solvable and repeats for a seed', (size) => {
  for (const index of range(5)) {
    const cube = randomCube(seededRandom('stickers', index), size);
    expect(() => cube.validate()).not.toThrow();
    expect(cube.isSolved).toBe(false);
    expect(String(randomCube(seededRandom('stickers', index), size))).toBe(String(cube));
  }
});

test('every sticker but a fixed centre takes each colour equally often', () => {
  const [size, draws] = [5, 900];
  const random = seededRandom('uniform');
  const counts = range(6 * size * size).map(() => [0, 0, 0, 0, 0, 0]);
  for (let draw = 0; draw < draws; draw++) {
    randomCube(random, size).stickers.forEach((color, sticker) => counts[sticker][color]++);
  }
  const fixed = orbits.fixedCentres(size);
  fixed.forEach((sticker, face) => expect(counts[sticker][face]).toBe(draws));
  const free = counts.filter((_, sticker) => !fixed.includes(sticker)).flat();
  // The standard deviation is 11.
  expect(Math.max(...free.map((count) => Math.abs(count - draws / 6)))).toBeLessThan(50);
});

test('an even cube shows every combination of corner and wing parities', () => {
  const random = seededRandom('parities');
  const seen = range(60).map(() => {
    const { stickers } = randomCube(random, 6);
    return [
      orbits.placementOf(stickers, orbits.cornerSlots(6), orbits.CORNER_FACES),
      orbits.placementOf(stickers, orbits.wingSlots(6, 1), orbits.WING_FACES),
      orbits.placementOf(stickers, orbits.wingSlots(6, 2), orbits.WING_FACES),
    ]
      .map(({ pieces }) => parityOf(pieces))
      .join();
  });
  expect(new Set(seen).size).toBe(8);
});
