import {
  addCheckpoint,
  hasCheckpoint,
  linkTo,
  MAX_LINK_LENGTH,
  readAddress,
  writeAddress,
} from './address.js';
import { logEvents } from './event-log.js';
import { SettingsForm } from './form.js';
import { drawScramble, isRandom, readSetup, setOption, showSetup } from './setup.js';
import { snippetOf } from './snippet.js';
import { throttle } from './throttle.js';

const REFRESH_MS = 150;
const NOTICE_MS = 4000;

const byId = (id) => document.getElementById(id);
const cube = document.querySelector('n-cube');
const linkError = byId('link-error');

/** The setup at the last refresh. */
let present = {};
/** The last random scramble. A puzzle with that and nothing else holds no one's work. */
let drawnScramble;
/** How many setups are being loaded. Until they are, the element still shows the previous one. */
let loads = 0;
/** Aborts the scramble that the last setup asked for. */
let drawing;

const refresh = throttle(async () => {
  await customElements.whenDefined('n-cube');
  const setup = await readSetup(cube);
  if (loads > 0) return;
  present = setup;
  cube.classList.toggle('has-moves', 'alg' in setup);
  form.show(setup);
  byId('snippet').textContent = snippetOf(setup);
  byId('restore').setAttribute('aria-disabled', !hasCheckpoint());
  // A link that failed stays in the address bar, to be corrected or reloaded.
  if (linkError.textContent) return;
  // Playback would otherwise add an address to the browser's history list at every move.
  writeAddress(cube.paused ? setup : { ...setup, cursor: 0 });
}, REFRESH_MS);

/** Shows a setup. The newest call wins. */
async function show(setup) {
  drawing?.abort();
  const { signal } = (drawing = new AbortController());
  loads++;
  try {
    await customElements.whenDefined('n-cube');
    await showSetup(cube, setup);
  } finally {
    loads--;
    refresh();
  }
  if (isRandom(setup.scramble)) await drawScramble(cube, setup, signal);
}

const form = new SettingsForm(document.querySelector('form'), {
  setOption(name, value) {
    setOption(cube, name, value);
    present = { ...present, [name]: value };
    refresh();
  },
  checkpoint() {
    const { state, alg, scramble = drawnScramble } = present;
    if (loads === 0 && (state || alg || scramble !== drawnScramble)) addCheckpoint();
  },
  async change(changes) {
    await show({ ...present, cursor: null, solutions: null, ...changes });
    return readSetup(cube);
  },
});

async function followAddress() {
  form.dropDraft();
  try {
    await show(readAddress() ?? { scramble: 'random' });
  } catch (error) {
    if (error.name === 'AbortError') return;
    linkError.textContent = `This link could not be opened. ${error.message}`;
  }
}

let noticeTimer;
async function copy(write, success) {
  const notice = byId('notice');
  try {
    await navigator.clipboard.writeText(write(await readSetup(cube)));
    notice.textContent = success;
  } catch (error) {
    notice.textContent = `Not copied: ${error.message}`;
  }
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ''), NOTICE_MS);
}

function shareableLink(setup) {
  const link = linkTo(setup);
  if (link.length > MAX_LINK_LENGTH) throw new Error('too long for a link. Save a file instead.');
  return link;
}

logEvents(cube, byId('events'));
// `input` comes from the element's own strategy menu.
for (const type of ['cube-change', 'cube-solution', 'pause', 'input']) {
  cube.addEventListener(type, refresh);
}
cube.addEventListener('cube-change', () => (linkError.textContent = ''));
cube.addEventListener('cube-scramble', ({ detail }) => {
  drawnScramble = detail.moves.split(/\s+/).join(' ');
  form.dropDraft();
});
// `popstate` also fires when a link is pasted into the address bar.
window.addEventListener('popstate', followAddress);

byId('restore').addEventListener('click', ({ target }) => {
  if (target.matches('[aria-disabled=true]')) return;
  // Disabled until the earlier entry has loaded, or a double click could go back off the page.
  target.setAttribute('aria-disabled', true);
  history.back();
});
byId('copy-html').addEventListener('click', () => copy(snippetOf, 'HTML copied'));
byId('copy-link').addEventListener('click', () => copy(shareableLink, 'Link copied'));
byId('clear-events').addEventListener('click', () => byId('events').replaceChildren());

const linked = readAddress();
if (linked) {
  // Done before the element upgrades, so that it fetches no scrambler or 3D code in vain.
  cube.removeAttribute('scramble');
  setOption(cube, 'view', linked.view);
  followAddress();
}
