/**
 * Three engines behind one face: `open(url)`, `evaluate(fn, ...args)`, `drag(points)`,
 * `screenshot()` and `close()`.
 */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { findOnPath, launchChrome } from '../../../scripts/chrome.mjs';
import { launchWebKit } from './webkit.js';

/** A tab of Puppeteer's, which keeps whatever its pages throw or log as an error. */
export function driverOf(page, close = () => page.close()) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  return {
    page,
    errors,
    close,
    open: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (...call) => page.evaluate(...call),
    screenshot: () => page.screenshot(),
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
  };
}

/** Firefox and WebKit have WebGL only on a display. */
async function onDisplay(launch) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [number] = await once(server.stdout, 'data');
    const driver = await launch({ ...process.env, DISPLAY: `:${String(number).trim()}` });
    return { ...driver, close: () => driver.close().finally(() => server.kill()) };
  } catch (error) {
    server.kill();
    throw error;
  }
}

const firstTabOf = async (browser) => driverOf(await browser.newPage(), () => browser.close());

async function launchFirefox(env, preferences) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findOnPath('firefox-esr', 'firefox'),
    headless: false,
    env,
    timeout: 0,
    extraPrefsFirefox: { 'webgl.force-enabled': true, ...preferences },
  });
  return firstTabOf(browser);
}

export const ENGINES = {
  Chromium: async () => firstTabOf(await launchChrome({ timeout: 0 })),
  Firefox: (preferences) => onDisplay((env) => launchFirefox(env, preferences)),
  WebKit: () => onDisplay(launchWebKit),
};
