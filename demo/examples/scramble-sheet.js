import { loadPuzzle } from '../../dist/lib/core.js';
import { scramble } from '../../dist/lib/scramble.js';
import { toSVG } from '../../dist/lib/svg.js';

/** Spares, for an attempt that has to be made again. */
const EXTRAS = 2;
const CUBE_HOLD = 'white on top and green in front';

const cube = (size, name, attempts, extras = EXTRAS) => ({
  name: `${size}×${size}×${size} ${name}`,
  puzzle: 'cube',
  size,
  attempts,
  extras,
  hold: CUBE_HOLD,
});
const other = (puzzle, name, hold) => ({ name, puzzle, attempts: 5, extras: EXTRAS, hold });

const EVENTS = new Map([
  ['333', cube(3, 'Cube', 5)],
  ['222', cube(2, 'Cube', 5)],
  ['444', cube(4, 'Cube', 5)],
  ['555', cube(5, 'Cube', 5)],
  ['666', cube(6, 'Cube', 3)],
  ['777', cube(7, 'Cube', 3)],
  ['333bf', cube(3, 'Blindfolded', 5)],
  ['333fm', cube(3, 'Fewest Moves', 3, 0)],
  ['333oh', cube(3, 'One-Handed', 5)],
  ['clock', other('clock', 'Clock', 'the blue side in front and twelve on top')],
  ['fto', other('fto', 'FTO', 'white on top and green in front, below it')],
  ['minx', other('megaminx', 'Megaminx', CUBE_HOLD)],
  ['pyram', other('pyraminx', 'Pyraminx', 'yellow underneath and green in front')],
  ['skewb', other('skewb', 'Skewb', 'white on top and green at the front left')],
  ['sq1', other('square1', 'Square-1', 'yellow on top and red in front')],
  ['444bf', cube(4, 'Blindfolded', 3)],
  ['555bf', cube(5, 'Blindfolded', 3)],
  ['333mbf', cube(3, 'Multi-Blind', 7, 0)],
]);

const form = document.querySelector('form');
const byId = (id) => document.getElementById(id);
const copyOf = (template) => byId(template).content.firstElementChild.cloneNode(true);

/** Each move is a box of its own, so that moves line up in columns and never break. */
function writeMoves(code, moves) {
  for (const line of moves.split('\n')) {
    const row = code.appendChild(document.createElement('div'));
    for (const move of line.split(/ (?!\/)/)) {
      row.append(Object.assign(document.createElement('span'), { textContent: move }), ' ');
    }
  }
}

async function rowFor(event, seed, index, signal) {
  const { puzzle, size, attempts } = EVENTS.get(event);
  const [moves, model] = await Promise.all([
    scramble({ event, seed, index, signal }),
    loadPuzzle(puzzle, { size }),
  ]);
  const row = copyOf('row');
  const [number, text, picture] = row.cells;
  number.textContent = index < attempts ? index + 1 : `E${index - attempts + 1}`;
  writeMoves(text.firstElementChild, moves);
  picture.innerHTML = toSVG(model.solved().apply(moves), { view: 'net' });
  return row;
}

async function sheetFor(event, seed, signal) {
  const { name, attempts, extras, hold } = EVENTS.get(event);
  const rows = await Promise.all(
    Array.from({ length: attempts + extras }, (_, index) => rowFor(event, seed, index, signal)),
  );
  const sheet = copyOf('sheet');
  sheet.dataset.event = event;
  sheet.querySelector('h2').textContent = name;
  sheet.querySelector('p').textContent = `Seed “${seed}”. Start with ${hold}.`;
  sheet.querySelector('table').append(...rows);
  return sheet;
}

let making;

/** The address is the page's only state, so a link, a reload and Back all show the same sheets. */
async function showAddress() {
  making?.abort();
  const { signal } = (making = new AbortController());
  const query = new URLSearchParams(location.search);
  const chosen = query.has('seed') ? query.getAll('event') : ['333', 'fto'];
  const events = [...EVENTS.keys()].filter((event) => chosen.includes(event));
  const seed = query.get('seed')?.trim() || Math.random().toString(36).slice(2, 10);
  form.elements.seed.value = seed;
  for (const box of form.elements.event) box.checked = events.includes(box.value);
  history.replaceState(null, '', addressOfForm());

  byId('sheets').replaceChildren();
  byId('print').disabled = true;
  try {
    for (const event of events) {
      byId('status').textContent = `Scrambling: ${EVENTS.get(event).name}…`;
      const sheet = await sheetFor(event, seed, signal);
      signal.throwIfAborted();
      byId('sheets').append(sheet);
    }
    byId('status').textContent = events.length > 0 ? 'Ready to print.' : 'Choose an event.';
    byId('print').disabled = events.length === 0;
  } catch (error) {
    if (!signal.aborted) byId('status').textContent = error.message;
  }
}

function addressOfForm() {
  return `?${new URLSearchParams(new FormData(form))}`;
}

for (const [value, { name }] of EVENTS) {
  const box = Object.assign(document.createElement('input'), {
    type: 'checkbox',
    name: 'event',
    value,
  });
  byId('events').appendChild(document.createElement('label')).append(box, ` ${name}`);
}
form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (addressOfForm() !== location.search) history.pushState(null, '', addressOfForm());
  showAddress();
});
byId('print').addEventListener('click', () => print());
addEventListener('popstate', showAddress);
showAddress();
