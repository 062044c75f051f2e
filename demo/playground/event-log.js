const EVENT_TYPES = [
  'cube-ready',
  'cube-move',
  'cube-change',
  'cube-solved',
  'cube-input',
  'cube-scramble',
  'cube-progress',
  'cube-solution',
  'cube-warning',
  'cube-error',
  'play',
  'pause',
  'ended',
];

const MAX_ROWS = 200;
const MAX_TEXT = 80;

/** A JSON replacer that shortens values, since a big cube's solution runs to megabytes. */
function abridge(key, value) {
  if (key === 'fraction') return value && Number(value.toFixed(2));
  if (key === 'stages') return value.map(({ name }) => name);
  if (key === 'message' || typeof value !== 'string') return value;
  return value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value;
}

function rowOf({ type, detail }) {
  const row = document.createElement('li');
  row.appendChild(document.createElement('b')).textContent = type;
  if (!detail) return row;
  const position = detail.position && { isSolved: detail.position.isSolved };
  row.append(' ', JSON.stringify({ ...detail, position }, abridge, 1).replace(/\n */g, ' '));
  return row;
}

/** Lists events once a frame, since fast playback fires thousands in one. */
export function logEvents(cube, list) {
  let unlisted = [];
  function flush() {
    list.prepend(...unlisted.slice(-MAX_ROWS).reverse().map(rowOf));
    while (list.children.length > MAX_ROWS) list.lastChild.remove();
    unlisted = [];
  }
  for (const type of EVENT_TYPES) {
    cube.addEventListener(type, (event) => {
      if (unlisted.push(event) === 1) requestAnimationFrame(flush);
    });
  }
}
