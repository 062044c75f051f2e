import { isRandom } from './setup.js';

const TYPING_PAUSE_MS = 400;

function valueOf(field) {
  if (field.type !== 'checkbox') return field.value;
  return field.checked ? (field.getAttribute('value') ?? true) : null;
}

const valuesOf = ({ elements }) =>
  Object.fromEntries(Array.from(elements, (field) => [field.name, valueOf(field)]));

function showValue(field, value = '') {
  if (field.type === 'checkbox') {
    field.checked = value !== '';
    return;
  }
  field.value = value;
  // A link or a file may bring a value that the menu lacks.
  if (field.selectedIndex === -1) field.add(new Option(value, value, false, true));
}

/**
 * The settings form. It changes nothing itself, but calls on its `page`:
 *
 * - `setOption(name, value)`, for a setting that leaves the timeline alone;
 * - `checkpoint()`, before a change that replaces the timeline;
 * - `change(changes)`, which resolves with the new setup, or rejects with why it was refused.
 */
export class SettingsForm {
  #form;
  #page;
  #typingTimer;
  /** Whether the text boxes hold something that is being typed, or that was refused. */
  #hasDraft = false;
  /** The setup that the text boxes stand for. They keep their wording until it changes. */
  #shown = {};
  /** One visit to the text boxes makes one checkpoint, however much is typed. */
  #hasCheckpoint = false;

  constructor(form, page) {
    this.#form = form;
    this.#page = page;
    const { kind, timeline, looks } = form.elements;
    form.addEventListener('submit', (event) => event.preventDefault());
    kind.addEventListener('change', ({ target }) => this.#choosePuzzle(target));
    looks.addEventListener('change', ({ target }) => page.setOption(target.name, valueOf(target)));
    timeline.addEventListener('input', ({ target }) => this.#edit(target));
    timeline.addEventListener('change', () => this.#typingTimer && this.#applyDraft());
    timeline.addEventListener('focusout', () => (this.#hasCheckpoint = false));
  }

  show(setup) {
    const { puzzle, size, timeline, looks } = this.#form.elements;
    puzzle.value = setup.puzzle ?? 'cube';
    const isTypingSize = document.activeElement === size && setup.size === this.#shown?.size;
    if (setup.size && !isTypingSize) size.value = setup.size;
    for (const field of looks.elements) showValue(field, setup[field.name]);
    for (const field of this.#form.querySelectorAll('[data-cube-only]')) {
      field.disabled = puzzle.value !== 'cube';
    }
    if (this.#hasDraft) return;
    for (const field of timeline.elements) {
      const isCurrent = this.#shown && this.#shown[field.name] === setup[field.name];
      if (!isCurrent) showValue(field, setup[field.name]);
    }
    this.#shown = setup;
  }

  /** Lets the next setup overwrite the text boxes, and clears any error. */
  dropDraft() {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = this.#shown = undefined;
    this.#hasDraft = this.#hasCheckpoint = false;
    for (const message of this.#form.querySelectorAll('.error')) message.textContent = '';
  }

  #choosePuzzle(target) {
    const { kind, puzzle, size } = this.#form.elements;
    if (target !== size && !size.validity.valid) size.value = size.defaultValue;
    if (!size.reportValidity()) return;
    this.dropDraft();
    this.#page.checkpoint();
    const chosen =
      puzzle.value === 'cube'
        ? { size: size.value }
        : { size: null, orientation: null, palette: null };
    // Moves and states belong to the puzzle that they were written for.
    const timeline = { state: null, scramble: 'random', alg: null, anchor: null };
    this.#change(kind, { puzzle: puzzle.value, ...chosen, ...timeline });
  }

  #edit(target) {
    const { state, scramble, alg, anchor } = this.#form.elements;
    if (!this.#hasCheckpoint) this.#page.checkpoint();
    this.#hasDraft = this.#hasCheckpoint = true;
    // An algorithm's case starts from a solved puzzle.
    if (target === anchor && anchor.checked) state.value = scramble.value = '';
    // A newly entered position is shown as it is, and not under the moves of the last one.
    if (target === state && !this.#shown?.state) scramble.value = alg.value = '';
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(() => this.#applyDraft(), TYPING_PAUSE_MS);
  }

  async #applyDraft() {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = undefined;
    const { timeline } = this.#form.elements;
    const draft = valuesOf(timeline);
    // A state brings its own size.
    const setup = await this.#change(timeline, draft.state ? { ...draft, size: null } : draft);
    if (!setup || this.#typingTimer) return;
    this.#hasDraft = false;
    this.#shown = isRandom(draft.scramble) ? { ...setup, scramble: draft.scramble } : setup;
    this.show(setup);
  }

  /** Resolves with the new setup, or with nothing if the change was refused or superseded. */
  async #change(fieldset, changes) {
    const message = fieldset.querySelector('.error');
    try {
      const setup = await this.#page.change(changes);
      message.textContent = '';
      return setup;
    } catch (error) {
      if (error.name !== 'AbortError') message.textContent = error.message;
      return undefined;
    }
  }
}
