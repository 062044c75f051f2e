/**
 * A setup is what is on screen, as a flat record of strings with the defaults left out: the fields
 * of the element's saved file, its display attributes, and `palette`. The form, the HTML and the
 * link are all written from it.
 */

/** The saved file's fields that are also attributes, with their defaults. */
const FILE_ATTRIBUTES = {
  puzzle: 'cube',
  size: null,
  state: null,
  'face-order': 'URFDLB',
  scramble: '',
  alg: '',
  anchor: 'start',
  notation: 'sign',
  orientation: null,
};

/** The attributes that a saved file lacks, with their defaults. */
const DISPLAY_ATTRIBUTES = {
  'solve-strategy': 'auto',
  'playback-rate': 1,
  view: '3d',
  mask: null,
  arrows: null,
  labels: null,
  stickers: 'clean',
  hints: false,
  levitate: false,
};

const DEFAULTS = {
  ...FILE_ATTRIBUTES,
  ...DISPLAY_ATTRIBUTES,
  cursor: 0,
  solutions: null,
  palette: null,
};

export const SETUP_NAMES = Object.keys(DEFAULTS);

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

export const isRandom = (scramble) => scramble?.trim().toLowerCase() === 'random';

export function paletteStyle(palette) {
  const colors = palette === 'color-blind' ? Object.entries(COLOR_BLIND) : [];
  return colors.map(([face, color]) => `--n-cube-${face}: ${color}`).join('; ');
}

function withoutDefaults(values) {
  return Object.fromEntries(
    Object.entries(values)
      .filter(([name, value]) => value && value !== DEFAULTS[name])
      .map(([name, value]) => [name, String(value)]),
  );
}

const valuesIn = (source, attributes) =>
  Object.fromEntries(Object.keys(attributes).map((name) => [name, source[propertyOf(name)]]));

const optionsOf = (cube) =>
  withoutDefaults({ ...valuesIn(cube, DISPLAY_ATTRIBUTES), palette: cube.dataset.palette });

export async function readSetup(cube) {
  // Unlike the inputs, a saved file has the scramble that was drawn and the moves made since.
  const file = JSON.parse(await cube.dump('json'));
  return withoutDefaults({
    ...valuesIn(file, FILE_ATTRIBUTES),
    ...optionsOf(cube),
    cursor: file.cursor,
    solutions: file.solutions && JSON.stringify(file.solutions),
  });
}

/** Changes one setting that leaves the timeline alone. An empty value is the default. */
export function setOption(cube, name, value) {
  if (name === 'palette') {
    cube.dataset.palette = value ?? '';
    cube.style.cssText = paletteStyle(value);
  } else if (DEFAULTS[name] === false) cube[propertyOf(name)] = String(value) === 'true';
  else cube[propertyOf(name)] = value || null;
}

function savedFileOf(setup) {
  const fields = Object.entries(FILE_ATTRIBUTES).map(([name, standard]) => [
    propertyOf(name),
    setup[name] || standard,
  ]);
  return JSON.stringify({
    format: 'n-cube',
    version: 1,
    ...Object.fromEntries(fields),
    // What is not a number stays as it is, for the element to refuse.
    size: Number(setup.size) || setup.size || null,
    cursor: 0,
    solutions: setup.solutions ? JSON.parse(setup.solutions) : undefined,
  });
}

/**
 * Shows a setup, without any random scramble, or rejects and leaves the element as it was.
 *
 * It uses `load()` rather than attributes. A load takes effect even if it equals the last one, and
 * what it brings counts as the person's own: the puzzle can be turned, and Scramble replaces it.
 */
export async function showSetup(cube, setup) {
  const [before, wanted] = [optionsOf(cube), withoutDefaults(setup)];
  await cube.load(savedFileOf(isRandom(setup.scramble) ? { ...setup, scramble: '' } : setup));
  for (const name of [...Object.keys(DISPLAY_ATTRIBUTES), 'palette']) {
    // The others are left to the element, which sets aside any that do not fit the new puzzle.
    if (wanted[name] !== before[name]) setOption(cube, name, wanted[name]);
  }
  // New moves end any painting.
  cube.interaction = null;
  if (Number(setup.cursor) > 0) await cube.seek(Number(setup.cursor));
}

/** Draws the scramble of a setup that is showing and asks for a random one. */
export async function drawScramble(cube, setup, signal) {
  const scramble = await cube.randomize({ signal });
  if (setup.state || setup.alg) await cube.load(savedFileOf({ ...setup, scramble }));
}
