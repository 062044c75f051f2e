/** What a visitor would check. Each works on the page's `cube`, which `findCube` sets. */

import { PNG } from 'pngjs';
import { expect } from 'vitest';
import optimalCases from '../../cases/optimal.json';

const FACE_COLOURS = {
  white: (red, green, blue) => Math.min(red, green, blue) > 170,
  green: (red, green, blue) => green > 90 && green > 1.5 * red && green > 1.2 * blue,
  red: (red, green, blue) => red > 110 && red > 2 * green && red > 2 * blue,
};
const LEAST_FACE_PIXELS = 1000;

export function findCube(driver) {
  return driver.evaluate(async () => {
    await customElements.whenDefined('n-cube');
    globalThis.cube ??= document.querySelector('n-cube');
    await cube.ready;
  });
}

async function coloursOnScreen(driver) {
  const { data } = PNG.sync.read(Buffer.from(await driver.screenshot()));
  return Object.keys(FACE_COLOURS).filter((name) => {
    let pixels = 0;
    for (let at = 0; at < data.length; at += 4) {
      if (FACE_COLOURS[name](data[at], data[at + 1], data[at + 2])) pixels++;
    }
    return pixels >= LEAST_FACE_PIXELS;
  });
}

/** A solved cube's three faces are on the screen, and WebGL drew them, not the SVG stand-in. */
export async function expectShown(driver) {
  await findCube(driver);
  const isWebGL = () => driver.evaluate(() => !cube.shadowRoot.querySelector('canvas').hidden);
  await expect.poll(isWebGL).toBe(true);
  await expect.poll(() => coloursOnScreen(driver)).toEqual(Object.keys(FACE_COLOURS));
}

/** Drags the front face's top row to the left. `place` maps fractions of the picture to the page. */
export async function expectDragTurns(driver, place) {
  const box = await driver.evaluate(() => cube.getBoundingClientRect().toJSON());
  place ??= (across, down) => ({ x: box.x + across * box.width, y: box.y + down * box.height });
  await driver.drag([0, 1, 2, 3, 4].map((step) => place(0.5 - 0.08 * step, 0.5 - 0.016 * step)));
  await expect.poll(() => driver.evaluate(() => cube.moves)).toBe('U');
}

export async function expectScramblesAndSolves(driver, puzzle = 'cube') {
  const outcome = await driver.evaluate(async (puzzle) => {
    cube.puzzle = puzzle;
    await cube.randomize({ seed: 'compat' });
    const wasSolved = cube.isSolved;
    const { strategy } = await cube.solve({ play: false, timeMs: 0 });
    await cube.seek(cube.moveCount);
    return { wasSolved, strategy, isSolved: cube.isSolved, error: cube.error?.message ?? null };
  }, puzzle);
  const strategy = { cube: 'two-phase', pyraminx: 'optimal' }[puzzle];
  expect(outcome).toEqual({ wasSolved: false, strategy, isSolved: true, error: null });
}

export async function expectWorks(driver) {
  await expectShown(driver);
  await expectScramblesAndSolves(driver, 'cube');
  await expectScramblesAndSolves(driver, 'pyraminx');
}

/** Resolves with the error that a solve gives. */
export function failureOfSolve(driver) {
  return driver.evaluate(async () => {
    await cube.move('R U F', { animate: false });
    return cube.solve({ play: false, timeMs: 0 }).then(
      () => null,
      ({ code, message }) => ({ code, message }),
    );
  });
}

/** Runs first in a worker, and tells the page when WebAssembly takes a step of the search. */
function watchKernel() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const { exports } = await instantiate(...args);
    let hasRun = false;
    const advance = (...values) => {
      if (!hasRun) postMessage({ kind: 'kernel' });
      hasRun = true;
      return exports.advance(...values);
    };
    return { exports: { ...exports, advance } };
  };
}

/** The two-phase solver often proves a 12-move answer by itself, before the kernel has started. */
const DEPTH = 14;

/** Proves a position's length, and resolves with whether the SIMD kernel searched. */
export async function solveOptimally(driver) {
  const { scramble, optimal: length } = optimalCases.find(({ optimal }) => optimal === DEPTH);
  const { kernelRan, ...outcome } = await driver.evaluate(
    async (scramble, prelude) => {
      let kernelRan = false;
      globalThis.Blob = class extends Blob {
        constructor(parts, options) {
          super([prelude, ...parts], options);
        }
      };
      globalThis.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener('message', ({ data }) => (kernelRan ||= data.kind === 'kernel'));
        }
      };
      Object.assign(cube, { puzzle: 'cube', scramble });
      const { length, optimal } = await cube.solve({ strategy: 'optimal', play: false });
      await cube.seek(cube.moveCount);
      return { length, optimal, isSolved: cube.isSolved, kernelRan };
    },
    scramble,
    `(${watchKernel})();`,
  );
  expect(outcome).toEqual({ length, optimal: true, isSolved: true });
  return { kernelRan };
}
