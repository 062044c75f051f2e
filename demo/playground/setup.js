/**
 * A setup is what is on screen, as text: attributes by name, and also `cursor` and `palette`.
 * The form, the HTML and the link are all written from it.
 */

/** Each attribute of a setup, with the default that is left out. */
const DEFAULTS = {
  puzzle: 'cube',
  size: null,
  state: null,
  'face-order': 'URFDLB',
  scramble: null,
  alg: null,
  anchor: 'start',
  notation: 'sign',
  'solve-strategy': 'auto',
  'playback-rate': 1,
  view: '3d',
  mask: null,
  orientation: null,
  stickers: 'clean',
  hints: false,
  levitate: false,
};

/** Colours that differ in lightness, and between blue and yellow rather than red and green. */
const COLOR_BLIND = {
  u: '#ffffff',
  r: '#a3123a',
  f: '#56b4e9',
  d: '#f7f056',
  l: '#e08a00',
  b: '#1446c8',
};

const propertyOf = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

export function paletteStyle(palette) {
  const colors = palette === 'color-blind' ? Object.entries(COLOR_BLIND) : [];
  return colors.map(([face, color]) => `--n-cube-${face}: ${color}`).join('; ');
}

export async function readSetup(cube) {
  // Unlike the inputs, a saved file has the scramble that was drawn and the moves made since.
  const saved = JSON.parse(await cube.dump('json'));
  const attributes = Object.entries(DEFAULTS).map(([name, standard]) => {
    const property = propertyOf(name);
    const value = property in saved ? saved[property] : cube[property];
    return [name, value === standard ? null : value];
  });
  const entries = [...attributes, ['cursor', saved.cursor], ['palette', cube.dataset.palette]];
  return Object.fromEntries(
    entries.filter(([, value]) => value).map(([name, value]) => [name, String(value)]),
  );
}

/** Changes the parts of the setup that are named. An empty value is the default. */
export function changeSetup(cube, changes) {
  for (const [name, standard] of Object.entries(DEFAULTS)) {
    if (!(name in changes)) continue;
    const value = changes[name] || null;
    cube[propertyOf(name)] = standard === false ? String(value) === 'true' : value;
  }
  // New moves end any painting. With `auto`, an algorithm would make the puzzle unturnable.
  if ('alg' in changes) cube.interaction = 'turn';
  if ('palette' in changes) {
    cube.dataset.palette = changes.palette ?? '';
    cube.style.cssText = paletteStyle(changes.palette);
  }
  if (Number(changes.cursor) > 0) cube.cursor = Number(changes.cursor);
}

export function linkTo(setup) {
  return new URL(`#${new URLSearchParams({ puzzle: 'cube', ...setup })}`, location.href).href;
}

/** Shows the setup in the page's address, if there is one. */
export function followLink(cube) {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const names = [...Object.keys(DEFAULTS), 'cursor', 'palette'];
  if (!names.some((name) => parameters.has(name))) return;
  changeSetup(cube, Object.fromEntries(names.map((name) => [name, parameters.get(name)])));
}
