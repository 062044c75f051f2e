import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** Collects what a page throws or logs as an error. */
export function watchErrors(page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
  });
  return errors;
}

export function cubesReady(page) {
  return page.evaluate(async () => {
    await customElements.whenDefined('n-cube');
    await Promise.all(Array.from(document.querySelectorAll('n-cube'), (cube) => cube.ready));
  });
}

/** Waits until the playground's address has caught up with its element. */
export function playgroundSettled(page) {
  return page.waitForFunction(
    async () => {
      const cube = document.querySelector('n-cube');
      if (!cube.dump || !document.querySelector('#snippet').textContent) return false;
      const { puzzle, state, scramble, alg, cursor } = JSON.parse(await cube.dump());
      const link = new URLSearchParams(location.hash.slice(1));
      return Object.entries({ puzzle, state, scramble, alg, cursor }).every(
        ([name, value]) => (link.get(name) ?? '') === String(value || ''),
      );
    },
    { polling: 50 },
  );
}

export async function axeViolations(page, selector = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.evaluate(await readFile(AXE, 'utf8'));
  }
  return page.evaluate(async (selector) => {
    const { violations } = await window.axe.run(selector);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, selector);
}

export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}
