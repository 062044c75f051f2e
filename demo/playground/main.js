import { logEvents } from './event-log.js';
import { connectForm, showInForm } from './form.js';
import { changeSetup, followLink, linkTo, readSetup } from './setup.js';
import { snippetOf } from './snippet.js';

const REFRESH_MS = 150;
const NOTICE_MS = 4000;

const byId = (id) => document.getElementById(id);
const cube = document.querySelector('n-cube');
const form = document.querySelector('form');
const scriptUrl = byId('library').src;

let refreshing;
function refreshSoon() {
  refreshing ??= setTimeout(async () => {
    // Cleared first, so that a change during the read gets a refresh of its own.
    refreshing = undefined;
    // With no good position there is nothing to read, and the element is showing why.
    const setup = await readSetup(cube).catch(() => undefined);
    if (!setup) return;
    cube.classList.toggle('has-moves', 'alg' in setup);
    showInForm(form, setup, cube.error !== null);
    byId('snippet').textContent = snippetOf(setup, scriptUrl);
  }, REFRESH_MS);
}

let noticing;
async function copy(write, success) {
  const notice = byId('notice');
  try {
    await navigator.clipboard.writeText(write(await readSetup(cube)));
    notice.textContent = success;
  } catch (error) {
    notice.textContent = `Not copied: ${error.message}`;
  }
  clearTimeout(noticing);
  noticing = setTimeout(() => (notice.textContent = ''), NOTICE_MS);
}

function share(setup) {
  history.replaceState(null, '', linkTo(setup));
  return location.href;
}

logEvents(cube, byId('events'));
connectForm(form, cube);
followLink(cube);

// `input` comes from the element's own strategy menu.
for (const type of ['cube-change', 'cube-solution', 'input']) {
  cube.addEventListener(type, refreshSoon);
}
form.addEventListener('change', refreshSoon);
window.addEventListener('hashchange', () => {
  followLink(cube);
  refreshSoon();
});

// A new scramble is a new start: what was typed, loaded or shared belonged to the last one.
cube.addEventListener('cube-scramble', () => {
  if (!cube.alg && !cube.state) return;
  changeSetup(cube, { size: cube.size, state: null, alg: null, anchor: null });
});

byId('copy-html').addEventListener('click', () =>
  copy((setup) => snippetOf(setup, scriptUrl), 'HTML copied'),
);
byId('copy-link').addEventListener('click', () => copy(share, 'Link copied'));
byId('clear-events').addEventListener('click', () => byId('events').replaceChildren());
