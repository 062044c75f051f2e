import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchChrome } from '../../../scripts/chrome.mjs';
import { driverOf } from './browsers.js';

/** One Chromium for a test file. The function returned opens a tab that lasts for one test. */
export function useChromium(args = []) {
  let browser;
  beforeAll(async () => {
    browser = await launchChrome({ args, timeout: 0 });
  });
  afterAll(() => browser?.close());
  return async () => {
    const context = await browser.createBrowserContext();
    onTestFinished(() => context.close());
    return driverOf(await context.newPage());
  };
}
