import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ENGINES } from './support/browsers.js';
import { findCube } from './support/proofs.js';
import { openWithScriptTag } from './support/site.js';

const GUIDE = `<n-cube lang="fr" size="2" scramble="R U' F" interaction="paint" paint-color="D" controls="guide"
  style="width: 340px; height: 600px; color: white"></n-cube>`;

describe.each(['Firefox', 'WebKit'])('%s', (engine) => {
  let driver;
  beforeAll(async () => {
    driver = await ENGINES[engine]();
  });
  afterAll(() => driver?.close());

  const textOf = (part) =>
    driver.evaluate((name) => cube.shadowRoot.querySelector(name)?.textContent.trim() ?? '', part);

  async function press(part) {
    const point = await driver.evaluate(async (name) => {
      await cube.ready;
      const box = cube.shadowRoot.querySelector(`[part~=${name}]`).getBoundingClientRect();
      return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    }, part);
    await driver.drag([point]);
  }

  test('paints, undoes and guides to the end, in French', async () => {
    await openWithScriptTag(driver, GUIDE);
    await findCube(driver);
    await press('sticker');
    await expect.poll(() => textOf('.verdict')).toContain('5 en jaune');
    await press('undo');
    await expect.poll(() => textOf('.verdict')).toBe('Ce cube peut être résolu.');
    await press('solve');
    for (const heading of ['3 coups à faire', 'Coup 1 sur 3', 'Coup 2 sur 3', 'Coup 3 sur 3']) {
      await expect.poll(() => textOf('[part~=guide-heading]')).toContain(heading);
      await press('guide-next');
    }
    await expect.poll(() => driver.evaluate(() => cube.isSolved)).toBe(true);
  });
});
