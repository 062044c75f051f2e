import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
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

  test('gives a WebP when asked for one, or an error', async () => {
    await openWithScriptTag(driver, '<n-cube view="net"></n-cube>');
    await findCube(driver);
    const outcome = await driver.evaluate(() =>
      cube.toBlob({ type: 'image/webp' }).then(
        ({ type }) => type,
        ({ code }) => code,
      ),
    );
    expect(['image/webp', 'unsupported']).toContain(outcome);
  });

  test.each([
    ['a lazy chunk', /\/solving-/, 'The solver could not be loaded'],
    ['a chunk that a lazy chunk imports', /\/hosting-/, 'The solver could not be loaded'],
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

test('oklch() colours are right where Firefox resists fingerprinting', async () => {
  const driver = await ENGINES.Firefox({ 'privacy.resistFingerprinting': true });
  onTestFinished(driver.close);
  await openWithScriptTag(driver);
  await findCube(driver);
  // Screenshots are noise there too, so this reads the first colour on its way to the shader.
  await driver.evaluate(() => {
    const { uniform4fv } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.uniform4fv = function (location, values) {
      if (values.length > 4) {
        globalThis.color = [...values.slice(0, 3)].map((it) => Math.round(255 * it));
      }
      uniform4fv.call(this, location, values);
    };
    cube.style.setProperty('--n-cube-u', 'oklch(0.62796 0.25768 29.234)');
  });
  await expect.poll(() => driver.evaluate(() => globalThis.color)).toEqual([255, 0, 0]);
});
