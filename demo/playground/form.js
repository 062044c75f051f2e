import { changeSetup } from './setup.js';

const TYPING_PAUSE_MS = 400;

function valueOf(field) {
  if (field.type !== 'checkbox') return field.value;
  return field.checked ? (field.getAttribute('value') ?? true) : null;
}

/** Moves, states and strategies belong to the puzzle that they were written for. */
function freshPuzzle({ puzzle, size, view }) {
  const fresh = {
    state: null,
    scramble: 'random',
    alg: null,
    anchor: null,
    'solve-strategy': null,
  };
  if (puzzle.value === 'cube') return { ...fresh, puzzle: 'cube', size: size.value };
  const looks = { mask: null, orientation: null, palette: null };
  if (view.value === 'last-layer') looks.view = null;
  return { ...fresh, ...looks, puzzle: puzzle.value, size: null };
}

export function connectForm(form, cube) {
  const { kind, timeline, looks, size, scramble, anchor } = form.elements;
  const valuesOf = (fields) =>
    Object.fromEntries(Array.from(fields, (field) => [field.name, valueOf(field)]));

  form.addEventListener('submit', (event) => event.preventDefault());
  kind.addEventListener('change', ({ target }) => {
    if (target !== size && !size.validity.valid) size.value = size.defaultValue;
    if (size.reportValidity()) changeSetup(cube, freshPuzzle(form.elements));
  });
  looks.addEventListener('change', ({ target }) => changeSetup(cube, valuesOf([target])));

  let typing;
  function finishTyping() {
    if (!typing) return;
    clearTimeout(typing);
    typing = undefined;
    changeSetup(cube, valuesOf(timeline.elements));
  }
  timeline.addEventListener('change', finishTyping);
  timeline.addEventListener('input', ({ target }) => {
    // An algorithm's case starts from a solved puzzle.
    if (target === anchor && anchor.checked) scramble.value = '';
    clearTimeout(typing);
    typing = setTimeout(finishTyping, TYPING_PAUSE_MS);
  });
}

/** Text that is being typed, or that the element has refused, is left for its writer to finish. */
export function showInForm(form, setup, hasError) {
  const { puzzle, size, timeline, looks } = form.elements;
  puzzle.value = setup.puzzle ?? 'cube';
  if (setup.size && document.activeElement !== size) size.value = setup.size;
  const isWriting = hasError || timeline.contains(document.activeElement);
  for (const field of [...looks.elements, ...(isWriting ? [] : timeline.elements)]) {
    if (field.type === 'checkbox') field.checked = field.name in setup;
    else field.value = setup[field.name] ?? '';
  }
  for (const field of form.querySelectorAll('[data-cube-only]')) {
    field.disabled = puzzle.value !== 'cube';
  }
}
