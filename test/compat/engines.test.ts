import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ENGINES } from './support/browsers.js';
import {
  expectDragTurns,
  expectScramblesAndSolves,
  expectShown,
  failureOfSolve,
  findCube,
  solveOptimally,
} from './support/proofs.js';
import { openWithScriptTag } from './support/site.js';

describe.each(Object.keys(ENGINES))('%s, with a script tag from another origin', (engine) => {
  let driver;
  beforeAll(async () => {
    driver = await ENGINES[engine]();
  });
  afterAll(() => driver?.close());

  test('shows, drags, scrambles and solves, with the tables from that origin', async () => {
    const cdn = await openWithScriptTag(driver);
    await expectShown(driver);
    await expectDragTurns(driver);
    await expectScramblesAndSolves(driver, 'cube');
    await expectScramblesAndSolves(driver, 'pyraminx');
    expect(cdn.requests).toContainEqual(expect.stringContaining('/dist/tables/two-phase.'));
    expect(await solveOptimally(driver)).toEqual({ kernelRan: true });
  });

  test.each([
    ['a lazy chunk', /\/solving-/, 'The solver could not be loaded'],
    ['a chunk that a lazy chunk imports', /\/pool-/, 'The solver could not be loaded'],
    ['a worker’s chunk', /\/two-phase-worker-/, 'The two-phase solver could not be loaded'],
  ])('names %s that fails to load, and loads it on the next try', async (_, outage, message) => {
    const cdn = await openWithScriptTag(driver, '<n-cube view="net"></n-cube>');
    await findCube(driver);
    cdn.outage = outage;
    expect(await failureOfSolve(driver)).toEqual({
      code: 'unsupported',
      message: expect.stringContaining(message),
    });
    cdn.outage = undefined;
    expect(await failureOfSolve(driver)).toBeNull();
  });
});
