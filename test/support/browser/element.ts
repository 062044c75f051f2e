/** The built element, and what browser tests do with it. */

import { expect } from 'chai';
import '../../../dist/n-cube.js';

export { Cube, loadPuzzle } from '../../../dist/lib/core.js';

const page = document.body.appendChild(document.createElement('main'));
document.body.style.margin = '0';

afterEach(() => {
  page.replaceChildren();
  page.removeAttribute('style');
  scrollTo(0, 0);
});

export function insert(attributes = '') {
  page.insertAdjacentHTML('beforeend', `<n-cube ${attributes}></n-cube>`);
  return page.lastElementChild;
}

export async function mount(attributes = '') {
  const element = insert(attributes);
  await element.ready;
  return element;
}

export const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);

/** Collects events as they fire, as their type and detail. */
export function record(target, ...types) {
  const events = [];
  for (const type of types) {
    target.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
  }
  return events;
}

export function next(target, type) {
  return new Promise((resolve) =>
    target.addEventListener(type, ({ detail }) => resolve(detail), { once: true }),
  );
}

export const rejection = (promise) =>
  promise.then(
    () => expect.fail('It did not reject.'),
    (error) => error,
  );

export async function frames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

export async function until(condition) {
  while (!condition()) await frames(1);
}

/** What the element is showing, as a value that can be compared. */
export function picture(element) {
  const canvas = element.shadowRoot.querySelector('canvas');
  // While it moves, its picture may be on the WebGL canvas, which it has borrowed.
  if (canvas.nextSibling instanceof HTMLCanvasElement) return 'moving';
  return canvas.hidden ? element.shadowRoot.querySelector('svg').innerHTML : canvas.toDataURL();
}
