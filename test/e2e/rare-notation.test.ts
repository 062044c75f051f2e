/** The element's first script has only the cube's plain reader, so each of these needs a new page. */

import { afterAll, beforeAll, expect, it } from 'vitest';
import { Cube } from '../../dist/lib/core.js';
import { openSite } from '../support/site.js';

let site;
beforeAll(async () => (site = await openSite()));
afterAll(() => site.close());

const RECORD_ERRORS = () => {
  window.errors = [];
  addEventListener('cube-error', ({ detail }) => window.errors.push(detail.code), true);
};

async function outcomeOf(attributes, action = (cube) => cube.ready) {
  const page = await site.visit(`<n-cube view="net" ${attributes}></n-cube>`, RECORD_ERRORS);
  await page.$eval('n-cube', (cube) => cube.ready);
  await page.$eval('n-cube', action);
  const outcome = await page.$eval('n-cube', (cube) => [cube.moves, cube.isSolved, window.errors]);
  await page.close();
  return outcome;
}

it('fetches the full reader for an attribute, with no error on the way', async () => {
  expect(await outcomeOf('notation="blind" alg="U/R (1f*)"')).toEqual(["U R U2 R' U", true, []]);
});

it('keeps calls of move() in order while it does', async () => {
  const move = (cube) => Promise.all([cube.move('F'), cube.move('Rs'), cube.move('U')]);
  expect(await outcomeOf('playback-rate="100"', move)).toEqual(["F R L' U", false, []]);
});

it("reads a net's rows in face letters", async () => {
  const rows = Cube.solved().format('net').replace(/\s/g, '');
  expect(await outcomeOf(`state="${rows}"`)).toEqual(['', true, []]);
});
