import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../src/util/random.js';
import { Person, visitGuide } from '../support/person.js';
import { openSite } from '../support/site.js';

let site;
beforeAll(async () => {
  site = await openSite();
});
afterAll(() => site.close());

describe.each(['touch', 'keyboard'])('by %s, a person who follows the guide solves', (by) => {
  test.each([
    ['cube', 2, 'auto'],
    ['cube', 3, 'auto'],
    ['cube', 3, 'beginner'],
    ['cube', 4, 'auto'],
    ['cube', 5, 'auto'],
    ['pyraminx', 3, 'auto'],
    ['skewb', 3, 'auto'],
  ])('a %s of size %i, by %s', async (kind, size, strategy) => {
    const attributes = `puzzle="${kind}" size="${size}" solve-strategy="${strategy}"`;
    const page = await visitGuide(site, attributes);
    onTestFinished(() => page.close());
    const person = new Person(page, by, seededRandom(by + attributes), kind, size);
    await person.paint();
    await person.solve();
    expect([person.puzzle.isSolved, page.faults]).toEqual([true, []]);
  });
});
