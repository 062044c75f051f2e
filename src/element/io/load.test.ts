/** Saved files whose text or settings the first release took, and that are read otherwise today. */

import { expect, it } from 'vitest';
import { HeadlessElement } from '../../../test/support/headless-element.js';

async function open(fields) {
  const element = await HeadlessElement.with({});
  const unset = { size: null, state: null, faceOrder: 'URFDLB', orientation: null, scramble: '' };
  const file = { format: 'n-cube', version: 1, ...unset, notation: 'sign', anchor: 'start' };
  await element.commands.load(JSON.stringify({ ...file, ...fields }), { by: 'script' });
  return element;
}

it.each([
  ['cube', 'wca', 'X(1) U', 2, "F' U", 2],
  ['megaminx', 'wca', 'U2 R++', 1, 'U2 R++', 1],
  ['square1', 'wca', '(0,0) \\ (3,0)', 3, '(0,0) / (3,0)', 3],
  ['cube', 'sign', 'U1 R3 (2f)', 3, "U R'", 2],
  ['cube', 'sign', 'R 2(1f)', 3, 'R F F', 3],
  ['megaminx', 'sign', 'Z1: R Br', 3, 'R BR', 2],
  ['megaminx', 'sign', 'DBR++', 3, 'D B R++', 3],
])('opens a %s in %s with %j', async (puzzle, notation, alg, cursor, moves, done) => {
  const { work } = await open({ puzzle, notation, alg, cursor });
  expect([work.moves, work.cursor]).toEqual([moves, done]);
});

it('drops an orientation that a Square-1 cannot have', async () => {
  const element = await open({ puzzle: 'square1', orientation: 'upright', alg: '/', cursor: 1 });
  expect([element.work.moves, element.store.preview().error]).toEqual(['/', undefined]);
});

it('still refuses a cursor past standard moves', async () => {
  await expect(open({ puzzle: 'cube', alg: 'R U', cursor: 3 })).rejects.toThrow('cursor');
});
