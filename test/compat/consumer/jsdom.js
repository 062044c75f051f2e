/** Mounts the element as a component test would, with jsdom's window as the global one. */

import { JSDOM } from 'jsdom';

const { window } = new JSDOM('<n-cube alg="R U" controls></n-cube>', { url: 'http://localhost/' });
const DOM_NAMES = /^(window|document|customElements|getComputedStyle|\w*Event)$/;
for (const name of Object.getOwnPropertyNames(window)) {
  if (DOM_NAMES.test(name) || !(name in globalThis)) globalThis[name] = window[name];
}

await import('n-cube');
const cube = document.querySelector('n-cube');
await cube.ready;
await cube.seek(2);
await cube.move('F');
await cube.ready;
const { moves, error, shadowRoot } = cube;
console.log(JSON.stringify({ moves, error, hasPlay: !!shadowRoot.querySelector('[part~=play]') }));
