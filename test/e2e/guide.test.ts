import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../src/util/random.js';
import { Person, untilShown, visitGuide } from '../support/person.js';
import { SIDES } from '../support/real-puzzle.js';
import { openSite } from '../support/site.js';
import { axeViolations } from '../support/visit.js';

let site;
beforeAll(async () => {
  site = await openSite();
});
afterAll(() => site.close());

async function arrive(by, kind, size) {
  const page = await visitGuide(site, `puzzle="${kind}" size="${size}"`);
  onTestFinished(() => page.close());
  const person = new Person(page, by, seededRandom(`${by} ${kind} ${size}`), kind, size);
  await person.paint();
  return person;
}

test.each([
  ['keyboard', 'cube', 2],
  ['touch', 'pyraminx', 3],
])('by %s, a person solves a %s in any colours', async (by, kind, size) => {
  const person = await arrive(by, kind, size);
  await person.solve();
  expect([person.puzzle.isSolved, person.page.faults]).toEqual([true, []]);
});

test('a person who steps back, reloads and turns a wrong layer still ends solved', async () => {
  const person = await arrive('touch', 'cube', 3);
  const mishaps = {
    3: () => person.step('back'),
    async 5() {
      const before = await person.look();
      await person.page.waitForFunction(() =>
        Object.values(sessionStorage)[0].includes('"cursor": 4'),
      );
      await person.page.reload();
      await untilShown(person.page, 'guide-heading');
      expect((await person.look()).words).toBe(before.words);
    },
    async 7() {
      person.puzzle.turnLayers(SIDES.back, 1, 1, SIDES.back, 90);
      await person.press('correct');
      await untilShown(person.page, 'sticker');
      await person.paint();
      await person.solve();
    },
  };
  await person.solve(async (move) => {
    const mishap = mishaps[move];
    mishaps[move] = undefined;
    await mishap?.();
    return mishap !== undefined;
  });
  expect(Object.values(mishaps).filter(Boolean)).toEqual([]);
  expect([person.puzzle.isSolved, person.page.faults]).toEqual([true, []]);
});

test('painting and guiding have no axe violations', async () => {
  const page = await visitGuide(site, 'scramble="R U" view="net"');
  onTestFinished(() => page.close());
  expect(await axeViolations(page, 'n-cube')).toEqual([]);
  await page.tap('n-cube >>> [part~=solve]');
  await untilShown(page, 'guide-heading');
  await page.tap('n-cube >>> [part~=guide-next]');
  expect(await axeViolations(page, 'n-cube')).toEqual([]);
});
