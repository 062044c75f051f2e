import { expect, test } from 'vitest';
import { scramble } from '../../dist/lib/scramble.js';
import scrambles from './v1/scrambles.json';

for (const { options, moves } of scrambles) {
  test(`the seeded scramble of ${JSON.stringify(options)}`, async () => {
    expect(await scramble(options)).toBe(moves);
  });
}
